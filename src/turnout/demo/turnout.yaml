# The demo's help desk. The examples are model-written, as are the conversations and ratings beside them.
# A route that names no `bot` gets one of the demo's example bots.
teams:
  finance: {capacity: 4, overflow: support}
  support: {capacity: 8}
policy:
  default_team: support
routes:
  billing:
    team: finance
    examples:
      - I've been charged twice for one order
      - Can you send me an invoice?
      - My card was declined
      - How long does a refund take?
      - What is this charge on my bank statement?
      - My discount code doesn't work
      - I'd like to update my payment method
      - Can I pay monthly?
      - Please cancel my subscription
      - The amount on my receipt is wrong
      - How do I check my gift card balance?
      - Why did I pay tax on this?
      - The price dropped after I bought it
      - I want my money back
      - When is my next payment due?
  shipping:
    examples:
      - Where is my order?
      - My parcel is late
      - I need to change the delivery address
      - The tracking hasn't updated in days
      - It's marked as delivered but I never got it
      - Do you ship abroad?
      - Can I choose a delivery date?
      - I wasn't home when the courier came
      - The package was damaged in transit
      - Part of my order didn't arrive
      - How do I get a return label?
      - When will this be dispatched?
      - Is next-day delivery available?
      - Can I collect from a pickup point?
      - Please leave the box with a neighbour
  technical:
    examples:
      - My TV won't turn on
      - The wifi keeps disconnecting
      - I can't pair my headphones
      - How do I reset it to factory settings?
      - The firmware update failed
      - There's no sound from the speaker
      - The battery drains really fast
      - My screen is flickering
      - The app keeps crashing
      - I need help setting up my printer
      - What does this error code mean?
      - Is this compatible with my laptop?
      - The camera won't connect to my phone
      - My tablet is frozen
      - It gets hot and shuts itself down
