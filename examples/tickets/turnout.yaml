data:
  team_routes:
    Finance: billing
    Logistics: shipping
    Tech Support: technical
