"""What all HTTP requests share: middleware, limits and error responses."""
