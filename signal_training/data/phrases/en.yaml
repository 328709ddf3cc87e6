# Model-written phrases, one a line.
person: |
  agent
  human please
  operator!!
  representative
  REAL PERSON
  Advisor.
  supervisor now
  manager pls
  live agent
  live chat
  customer service
  human
  a person
  rep
  staff member please
  AGENT AGENT AGENT
  humna
  agnet please
  representitive
  opperator
  costumer service plz
  real human?
  escalate
  callback please
  transfer me
  put me through
  someone real
  live support
  helpdesk staff please
  Customer care executive
  talk to human
  speak agent
  chat with person
  need human asap
  human help
  live rep pls
  switchboard
  connect me
  adviser plz
  person, not bot
  I don't need a bot, I need a human
  I don't want a chatbot, I want an agent
  I want a person, not an article
  Not the FAQ. A human.
  no more links, get me an advisor
  I do need a human
  Yes I do want to be transferred
  please do put me through
  You're not enough for this, an agent is necessary
  why can't I speak to anyone
  Why won't you transfer me?
  Can't you just connect me with a colleague?
  Isn't there a real person I could ask?
  couldn't someone from your team look at this with me
  Won't anybody pick up this chat?
  I'm not leaving until I've talked to a manager
  I won't answer any more questions unless a human asks them
  Don't send me to the help centre, send me to a person
  don't close the chat, I still want an agent
  Don't keep guessing, transfer me
  I don't mind waiting for a human
  I don't care how long the queue is, put me in it
  no, a real one. a person
  No thanks, I'd prefer an advisor
  nope. human.
  Nothing but a conversation with your supervisor will do
  I never asked for a robot, I asked for a representative
  I haven't been connected to anybody yet, please do it
  I can't sort this without speaking to staff
  It's not something a bot can fix so pass it to a person
  I don't want to talk to a machine
  I refuse to discuss this with software
  no bots please
  not interested in chatting with an AI, who else is there
  I'm done with the automated assistant, fetch an employee
  Turn off the bot and let me reach your staff
  how do I get past this robot
  Skip the automation please
  Can I bypass the virtual assistant?
  exit bot, go to support team
  Enough scripts. I want somebody who can think.
  I'd rather not deal with a computer, is anyone on duty?
  Stop auto replying and get a worker
  is there anyone there who isn't a program?
  who's in charge here
  can somebody ring me
  Is there a human behind this that I can get to?
  Any actual people working today? I need one
  are any of your colleagues free right now
  Anybody alive on the other end who could take over?
  Who do I have to ask to get a real conversation with an employee?
  what's the magic word to reach a human
  Which button gets me a representative?
  what do i type to get an advisor
  Is it possible to have a word with someone?
  I think this one needs human eyes
  This is probably a job for one of your coworkers
  Maybe a person would understand this better, could we try that?
  It'd be easier to explain to somebody over the phone, can you set that up
  I was hoping to get hold of a member of staff
  I came here to chat with an actual employee
  Surely you have people I can talk to
  There must be somebody in the office, get them
  Could a grown-up take over please
  Do you have a boss? I'd like to meet them in this chat
  Who's above you? Put them on.
  Is the duty manager around?
  Someone with a pulse, please
  I want flesh and blood
  get me a living breathing human being
  Can I have a warm body instead of an algorithm
  a carbon-based life form would be great right about now
  Give me somebody with a heartbeat
  I need to hear a human voice
  one homo sapiens please
  Let me talk to the organ grinder, not the monkey
  Take me to your leader. Seriously, a supervisor
  Kick this upstairs to your boss
  run this up the chain please
  I want to go over your head
  patch me through to the desk
  hook me up with a rep
  yo lemme talk to a real dude
  gimme a human
  can i tlk to sum1
  need 2 speak 2 a person
  u got any real ppl i can chat to
  wanna talk to an actual agent
  bruh just get me somebody
  get us a real person would ya mate
  any chance of a natter with one of the team
  pls connect w/ agent thx
  i wnat to speek to somone
  conect me to suport staff
  trasnfer to a reprsentative
  can i speak to a manger
  tlak to a persn
  need superviser
  realperson please
  I want talk with the human
  please I need speak some person of company
  Kindly connect me to the concerned executive
  Kindly arrange a call back at the earliest
  me want operator no robot
  is possible chat with worker?
  Please make contact me with responsible person
  Good morning. Might I speak with a member of your team?
  I would be grateful if you could pass me to an adviser.
  Would you be so kind as to connect me with a colleague?
  Sorry to be a bother, but may I talk to a person?
  No offence, you've been lovely, but I'd like a human now
  Thanks for trying. Could an agent take it from here?
  If it's not too much trouble, I'd prefer a staff member.
  I hereby request to be referred to a senior officer.
  Please direct this conversation to a case handler.
  I wish to address this with management directly.
  Dear support, please have an employee join this conversation.
  With respect, I require assistance from a natural person.
  Hello, could I be attended to by a consultant please
  hi there, is an associate available to chat
  Evening! Any advisors still online? I'd like one
  Hey, can you grab a teammate for me?
  Appreciate the info, but I still want to go through it with somebody
  Escalate this please
  I'd like this escalated to a team lead
  Please raise my case to second line support
  Move me to tier 2
  I need someone more senior
  Get me somebody with the authority to approve this
  I want to speak with whoever makes the decisions
  Put your shift leader on
  I demand to talk to the owner
  Bring in the head of the department
  Let me speak to your superior.
  Give me the complaints team
  I want a higher-up
  Can a senior agent step in?
  Your manager. Now.
  Fetch the person responsible for this mess
  I insist on a supervisor
  Hand this to someone who can override the system
  I'd like a specialist to join
  connect me to a technician on chat
  Can I talk to one of your engineers directly?
  Put me on with billing
  transfer me to the fraud department
  Pass me over to the cancellations team
  I need to speak with somebody in accounts
  Could you route me to sales staff?
  switch me to technical support, a person
  Get the returns desk on the line
  Forward my chat to the claims handlers
  I'd like a word with the front desk
  put me through to reception please
  Let me chat to your reservations people
  Can I speak with my account manager now?
  I want one of your product experts, live
  redirect me to the call centre
  get me to a customer relations officer
  Have a moderator come talk to me
  I need an admin, a real one, in this chat
  Connect me to a clerk
  Can one of your bankers talk me through it?
  Please call me
  call me back
  Have someone phone me this afternoon
  Can I get a call from your team?
  Ring me on my mobile, I'm tired of typing
  I'd like to request a callback
  Could an advisor give me a bell?
  Get a rep to call the number on my account
  give me a buzz, i want to talk it through with someone
  Please ask a manager to telephone me today
  I expect a phone call from a supervisor within the hour
  Can we move this to a voice call with an agent?
  Put me down for a return call
  Somebody needs to contact me personally about this
  Have a human get back to me, not an autoresponder
  I want a reply written by a person
  Can a staff member reach out to me right away?
  What number do I dial to get a real person?
  How can I reach a human at your company?
  give me a direct line to an advisor
  How do I get through to customer services?
  where's the option to chat with staff
  Start a live chat
  open a chat with support personnel
  I want the live chat, not the assistant
  Add me to the queue for an advisor
  I'll hold for the next available representative
  I'll wait for a person, thanks
  Let me know when a human joins, that's who I want
  Hand me over
  hand off to a human
  Handover please
  Let a colleague take this chat
  Swap yourself for a person
  Can you loop in somebody from the team?
  Invite an agent to this thread
  Assign a real person to my ticket
  page whoever is on call
  Flag down an employee for me
  Tag in a human
  summon a staffer
  Please alert your team that I'm waiting to talk to them
  Switch to human mode
  Get somebody on the line
  Put a person on
  Send me to whoever handles this by hand
  I need a manual review, by a person, now
  Can a human double check what you just told me?
  I want to hear that from an employee
  Let somebody real read what I wrote
  My parcel has been stuck for nine days and I want to talk to someone about it
  I was charged twice for March. Please get me an agent.
  The hotel has no record of our booking and we're in the lobby, I need a person immediately
  order 58213 arrived smashed, who can I speak to?
  There's a fee on my statement that I don't recognise, can I go over it with an advisor
  Internet's been down since Tuesday and rebooting does nothing, so put me through to tech support
  I'm locked out and the reset email never comes. Human please.
  My flight leaves in two hours and my name is misspelled, connect me with staff
  I'd like to close my late father's account and would prefer to do that with a person
  Refund still missing after three weeks, time for a supervisor
  It's a complicated situation involving two addresses so a rep would be best
  The sofa came in the wrong colour, can someone from the shop ring me
  I think my account has been hacked, get me somebody right now
  Before I renew I want to negotiate the price with a real salesperson
  I can't afford this month's payment and need to discuss options with one of your people
  we have 40 licences expiring tomorrow, need a human on this urgently
  The driver left my box in the rain. I'd like to complain to a manager.
  Your engineer never turned up, so let me speak with whoever schedules them
  My claim was rejected and I want a person to explain why
  The discount code fails at checkout, could a colleague of yours help instead?
  I'm 82 and not good with these things, may I talk to a lady or gentleman please
  I use a screen reader and this widget is hard, please have staff call me
  Meter reading is wrong, bill is huge, agent please
  I've tried all the steps in that guide already. Transfer me.
  Card got swallowed by the machine, need to talk to somebody quick
  Can I get an advisor? It's about changing the dates on my reservation.
  Representative please, question about my warranty
  Put me through to someone, my subscription renewed after I cancelled
  Need a live person regarding invoice 7741
  Get me staff, the tracking says delivered but there's nothing here
  I want a human because the amounts on these two receipts don't match
  This involves private medical details so I'll only share them with an employee
  We're travelling with a wheelchair and I want to confirm arrangements with a real member of the crew
  app crashes every time i pay, can u get a support guy on here
  The agent said Monday, it's now Thursday, get me an agent again
  I spoke to someone yesterday and I need to speak to them again
  I was chatting with an advisor and got cut off, reconnect me
  Can I have the same rep as last time?
  Is Priya from support there? She was handling my case and I'd like her back
  Your colleague promised a call that never came, so connect me now
  The last person couldn't help, give me a different one
  I was told to ask for a supervisor, so I'm asking
  The email says to speak to an agent, so can I?
  Earlier I said no to a transfer but I've changed my mind
  I didn't want a human before but now I do
  Actually yes, get the advisor
  On second thought, connect me with the team
  ok fine, let's try a person then
  yes, an agent would be good
  Sure, pass me along to your colleague
  go ahead and transfer me
  still waiting for that human
  Where is the agent I asked for?
  Third time: I want a representative
  I said PERSON
  how many times must I ask for an operator
  JUST LET ME TALK TO SOMEBODY
  GET ME A MANAGER RIGHT NOW
  for the love of god give me a human
  get me a fucking person
  Useless bot. Agent.
  damn it, connect me to someone competent
  This is going nowhere, I want staff
  You don't understand me, find someone who does
  I need somebody who can actually read
  stop wasting my time and put me thru
  Either I get a supervisor or I cancel
  Transfer me or I'm going to the ombudsman
  Why is it so hard to get a human here? Just do it
  Is it too much to ask to talk to an employee?
  All I want is five minutes with a real person
  human human human
  person!!!!!!
  agent???
  h u m a n
  🙏 real person
  operator 😡
  Help from a person, please
  I need help from an actual human
  Can someone real help me with my order?
  Can a member of staff assist instead of you?
  I'd like to be served by a person
  Could I deal with a human on this one
  Only a live operator, thank you
  I prefer people to chatbots, can you switch
  Are you a bot? If so I want a person
  If you're not human, please find me one
  You're clearly automated. Who else can I talk to?
  Let me talk to someone else
  anyone but the bot
  Is somebody available to speak?
  Can I talk to anybody at all
  I need to talk to someone
  May I speak to whoever runs this place?
  Get customer support on here
  contact an agent
  reach a representative
  message a team member
  I'd like to text with a real support worker
  speak with customer care
  Service desk, live, please
  I'm trying to reach your staff
  Looking for a human to talk to
  Requesting human intervention
  Human assistance required
  Live assistance, please
  non-automated support please
  Can I get a one to one with an advisor right now
  I want a proper conversation with a proper person
  Is there a Spanish speaking agent I can be passed to?
  Find me a colleague who speaks French
  Can I video call one of your advisers?
  Press zero for operator, does that work here? 0
  My mother wants to speak to a person, can you connect her
  My client insists on talking to your manager, please arrange it now
  We would like to speak with a representative together
  I have a question that's for a human only
  Whoever is on shift, I'd like to talk to them
  Wake up one of the humans
  Are the real people back from lunch? Put one on
  Tell your supervisor I want a word
  Ask one of the team to jump in
  I'd feel safer if an employee handled this
  I'd be more comfortable discussing it with somebody
  It's time a person got involved
  I think we've reached the point where I need a rep
  If you can't refund it then pass me to somebody who can
  Since you can't change it, who can I talk to that can?
  None of those options. Speak to advisor.
  My issue isn't listed, I need an operator
  That didn't help, can I chat to support staff
  That's not what I meant, just get a colleague
  No need for more troubleshooting, just transfer me
  No need to apologise, just get your manager
  don't bother explaining, connect me to a rep
  Never mind the article, I want a call
  Forget the menu, human please
  I'm not asking for a link, I'm asking for a person
  I don't want an email, I want someone to phone me
  It's not you I want, it's an agent
  Not later, not tomorrow, a supervisor now
  Bot no, human yes
  I wouldn't mind speaking to somebody actually
  I wouldn't say no to a real advisor
  Why not just put me through?
  Is there no way to talk with staff?
  Is there really nobody I can speak with?
  How come I'm not being transferred
  You still haven't put me through
  Don't make me ask for a manager twice
  Don't you have any humans?
  I can't seem to get a person, please connect one
  I shouldn't have to beg for an agent
  Do not disconnect me before I've had a representative
  I'm not going to pay until somebody speaks to me
  Without a human this won't get solved, so get one
  nobody has called me, please make someone call
  I'd like to talk to a live operator about roaming charges
  Bring a real assistant in, not a virtual one
  Can your back office team talk to me directly?
  I want the escalation team
  Send this to a caseworker and let me talk with them
  Could the store manager come to the chat?
  I need the person who deals with business accounts
  Get me retention
  concierge please, the human one
  Please link me up with a service rep
  join me to an attendant
  Throw me over to support
  bump me up to a lead
  Can you buzz someone for me? An employee I mean
  CSR please
  cust service rep
  mgr please
  agent now pls its urgent
  hello?? any human here
  hi, human please
  Hi I need an agent
  thanks but real person please
  ok. operator.
  Urgent: need staff on this chat
  just a person. that's all
  someone from the company please
  one of your guys, please
  Real help from real people please
  Talk to the team
  Contact support staff
  Ask a human
  Get a callback
  I choose the agent option
  It says live help is available 24/7, I'd like to use it
  I pay for premium support so give me my dedicated advisor
  Under data protection law I'm entitled to human review and I want it now
  I've been a customer for twelve years and I think I deserve to speak to a person
  Look, I know you're doing your best, but this is way too tangled for a chatbot and I'd really like an employee to pick it up
  I've read the help pages, reinstalled twice and cleared my cache, so at this stage please let me talk to an engineer
  The replacement was also faulty and the label you sent doesn't scan, could somebody from your warehouse team call me to sort it
  We move house on Friday and nothing has been confirmed, I really must speak with somebody today
  Could we continue this with one of your humans?
  I'd love it if a staffer could weigh in
  Any way of reaching a non-robot?
  Get whoever's manning the desk
  Is this chat staffed? Please bring them in
  Can the night shift take my query?
  Unmute the humans please
  I want to plead my case to somebody who can make an exception
  Let me explain it to an employee in my own words
  Please refer me onward to your personnel
  I require a liaison from your company on this chat
  Is the branch manager free for a quick word?
  Can a dispatcher talk to me about where the van is?
  Get an underwriter of yours on the phone with me
  I'd like your loyalty team to ring me
  A quick call with an onboarding specialist, right now if possible
  Have my relationship manager get in touch
  Please get my case owner to join
  drop me into the support queue
  shoot me over to a rep
  Bounce this to a teammate
  Can y'all get somebody on here
  oi, fetch a human
  need a real one fam
  lemme holler at your boss
  do the needful and transfer to senior executive
  pls call me sir i want to talk
  I am wanting to speak to your officer
  agent agent please agent now
  speek to advisor
  hooman pls
  live agnt
  custmer support person
  put me thorugh to somone
  cal me back plz
  esclate this to managment
  Less AI, more human, please
  I'm after a person rather than a menu
  Instead of the chatbot, could I have an agent?
  Rather than send a form, put me through
  Let's skip the troubleshooting and go to live chat
  The bot won't do
  I'm not happy with the virtual assistant, swap me to staff
  Self service isn't for me, I need an advisor
  Don't cancel the transfer, I still need them
  Keep me in the queue, I do want the rep
  It is worth involving a supervisor, please do
  A specialist will be necessary, bring one in
  I can't do this without talking to someone
  I have time to wait for an advisor, go ahead
  stop answering it yourself and transfer me
  Email won't cut it, somebody has to ring
  I don't want to talk to you, I want to talk to them, the staff
  No AI. I mean it.
  I do not consent to being handled by an automated system
  The bank transfer bounced and I want to talk to your staff about it
  My travel agent can't help, so I need one of your agents
  My manager wants this settled today, so get me yours
  Booking is for one person but shows two, can an advisor fix it with me
  Someone used my card, put me through to security
  Printer won't connect and I'm out of ideas, live technician please
  You mentioned I could chat with a specialist. Let's do that.
  Before you ask for my order number: human first
  Whatever the next question is, the answer is agent
  Can this be looked at by someone who works there?
  Do real people ever answer here? I'd like one to
  Who can I take this up with in your management?
  Give me a name and put that person on
  I'd appreciate a personal call rather than more messages
  human being
  actual person
  live person
  an agent
  an operator
  a representative
  specialist
  supervisor
  manager
  staff
  employee please
  colleague please
  somebody please
  anyone human
  support team
  technician please
  associate
  consultant please
  your people
  adviser
  live human
  real agent
  human agent
  human support
  live help
  live operator
  live advisor
  customer rep
  support agent
  service representative
  need agent
  want human
  get manager
  get someone
  give operator
  call agent
  reach staff
  transfer please
  escalation please
  hand over
  connect agent
  connect human
  speak to someone
  talk to somebody
  chat with agent
  agent pls
  rep now
  person plz
  operator asap
  human now
  real people
  actual human
  team leader
  phone me
  agent transfer
  human chat
  speak person
  talk representative
  staff now
  someone else please
  real employee
  humen
  huamn please
  hunam
  agnt
  agen pls
  aget please
  representive
  represenative
  repersentative please
  reprezentative
  operater
  oprator pls
  supervsor
  suprvisor now
  manger please
  managr
  advsor
  real persom
  rel person
  live pesron
  liv agent
  live caht
  custmer service
  customer servise
  specalist please
  tecnician pls
  speak to somone
  talk to sombody
  tak to agent
  speack to a human
  spek with a rep
  tranfer me
  transfere me to agent
  conect to human
  connnect me to an advisor
  put me threw
  escelate please
  i wana talk to a persone
  i ned a human
  i nead an agent
  can i speak too someone
  id like a real person
  im asking for an agent
  i want to talk to a humain
  cant i just talk to a person
  wont you get me a human
  dont want a bot want a person
  i dont want this bot get me staff
  isnt there anyone i can talk to
  why cant i get an agent
  lemme speak to ur manager
  gimmie a rep
  get me sum1 real
  cn i spk to an advsr
  plz transfer to live agnet
  i need to speek with a employe
  chat wit a real person
  talk to an assosiate
  need a consultent to chat with
  pass me to a collegue
  I want a human being
  I want an actual person
  I want a live person
  I want a live agent
  I want live support
  I want live chat
  I want a rep
  I want an operator
  I want an adviser
  I want a specialist
  I want a supervisor
  I want the manager
  I want a staff member
  I want an employee
  I want your colleague
  I want someone real
  I want customer service
  I want the support team
  I want a technician in this chat
  I want an associate
  I want one of your consultants
  I want your people on this
  I need a human being
  I need a real person
  I need a live agent
  I need live support
  I need a representative
  I need an operator
  I need an advisor
  I need one of your specialists
  I need a supervisor
  I need a manager
  I need a member of staff
  I need one of your employees
  I need somebody to speak to
  I need customer service
  I need your support team
  I need an associate to help me
  I need to talk to a human being
  I need to speak to a live person
  I need to chat with a rep
  I need to be transferred
  I need to be put through
  I need this escalated
  I need to reach an operator
  I need you to connect me to an agent
  I need to get hold of a supervisor
  I need to talk with your technician
  I need to speak with a consultant
  I want to talk to a person
  I want to speak to anyone
  I want to speak with staff
  I want to chat with a live agent
  I want to be transferred
  I want to be connected to a representative
  I want to be handed over to an adviser
  I want to be passed to your manager
  I want to escalate
  I want to call customer service
  I want to reach the support team
  I want to talk to your people
  I want you to get a colleague
  I want somebody to call me
  I'd like to speak to a human being
  I'd like to talk to an associate
  I'd like to chat with an employee
  I'd like to be put through to a specialist
  I would like a live representative
  I would like to be connected with customer service
  I'd rather talk to a person
  I'd rather speak to someone
  I'd rather have an agent
  I would rather wait for a human
  I'd rather be transferred
  I prefer a human
  I prefer to speak with a representative
  I'd prefer live support
  I'd sooner deal with an employee
  A person would be better
  An agent would be great, thanks
  A human would be quicker, so get one
  A supervisor is needed here
  agent needed
  transfer required
  Human wanted
  Get me a live person
  Get me a human being
  Get me an operator
  Get me a specialist
  Get me an associate
  Get me your support team
  Get me customer service
  Get me anyone
  Get your colleague
  Get a manager in here
  Get a technician on the chat
  Give me a representative
  Give me an actual person
  Give me live support
  Give me an adviser
  Give me your supervisor
  Give me a staff member
  Give me someone to talk to
  Connect me to a human being
  Connect me with a live person
  Connect me to an operator
  Connect me to live chat
  Connect me with a specialist
  Connect me to your manager
  Connect me to anybody
  Connect me with the support team
  Connect us with a consultant
  Transfer me to a human
  Transfer me to an actual person
  Transfer me to live support
  Transfer me to a supervisor
  Transfer me to customer service
  Transfer this chat to an employee
  Transfer the conversation to an associate
  Transfer me to somebody else
  Put me through to a live agent
  Put me through to an operator
  Put me through to your people
  Put me through to a technician
  Put me in touch with a representative
  Put me in contact with a staff member
  Put an adviser on
  Put somebody else on
  Escalate to a human
  Escalate me to a supervisor
  Escalate my ticket to a manager
  Escalate this chat to a specialist
  Escalate it to someone who can decide
  Hand me over to a real person
  Hand this over to your colleague
  Hand me off to a live rep
  Hand the chat to customer service
  Pass me to an agent
  Pass me on to a human being
  Pass this to your support team
  Pass me to someone senior
  Send me to a live person
  Send in a human
  Send an agent to this chat
  Switch me to an operator
  Switch me over to live chat
  Move me to a real agent
  Take me to customer service
  Direct me to a representative
  Route this to an associate
  Forward me to a consultant
  Refer me to your supervisor
  Find me a human
  Find somebody I can speak to
  Bring me a manager
  Call a supervisor over
  Call your manager
  Call an agent for me
  Let me talk to a human being
  Let me speak to an operator
  Let me chat with a staff member
  Let me reach a live person
  Let me through to an adviser
  Let me have a rep
  Can I talk to a live person?
  Can I speak to an actual human being?
  Can I chat with someone?
  Can I get a representative?
  Can I have an operator?
  Can I be transferred?
  Can I be put through to somebody?
  Can I reach a specialist here?
  Can I call an agent?
  Can I speak to customer service?
  Can I talk to your support team?
  Can I use live chat?
  Can I ask a real person?
  Can you get someone?
  Can you transfer me?
  Can you connect me to an employee?
  Can you put me through to an associate?
  Can you escalate this for me?
  Can you hand me to a consultant?
  Can you pass me to anyone in the office?
  Could I please speak with an adviser?
  Could I possibly have a word with a supervisor?
  Could you kindly get a staff member?
  Could we get a human involved?
  Could somebody take over?
  Could a technician join us?
  May I have a representative?
  May I be connected to an operator?
  May I chat with one of your colleagues?
  Would you mind transferring me?
  Would you mind getting a manager?
  Would it be possible to reach a live agent?
  Would anyone be free to talk with me?
  Do you mind if I speak to a person instead?
  Do you think I could get an advisor?
  I wonder if I might talk to someone
  I was wondering whether an associate could help me directly
  I don't suppose there's a human I could speak to
  I don't suppose you could put me through
  Any chance of a real person?
  Any chance you could grab a supervisor?
  Is there a way to talk to a human?
  Is there an option to chat with a representative?
  Is it okay if I ask for an agent?
  How about getting me a person
  What about a live agent, can I have one?
  How do I talk to a real person?
  How do I get an operator?
  How can I speak with a manager?
  How do I contact a live agent?
  How does one reach an actual employee?
  Where can I chat with a human?
  Who can I speak to about this?
  Who do I call to talk to someone?
  What do I have to do to get a rep?
  What does it take to reach a person around here
  When can I talk to an advisor? Now ideally
  It would help to speak to somebody
  It would be nice to get a human on this
  It might be best if I talked to your staff
  I think I need a real person
  I think I'd better speak to an agent
  I guess I need customer service then
  I reckon a colleague of yours should take over
  Maybe you should transfer me
  Perhaps an adviser could step in
  Probably best to hand me over
  I'd appreciate being connected to a specialist
  I'd be glad to talk with a consultant now
  I'm hoping to chat with someone on your team
  I'm trying to get a live person
  I'm here to speak with a representative
  I'm waiting to be connected to an agent
  I'm asking for a human
  I'm asking you to transfer me
  I am requesting a supervisor
  I have to talk to a manager
  I must speak with an employee
  I've got to reach somebody today
  I just want a person
  I just need to talk to somebody
  I only want to speak to an agent
  I really need a human here
  I still need an operator
  I still want to be transferred
  I do want a representative
  I definitely need to speak to staff
  Won't you let me talk to a person?
  Won't you please connect me to an adviser?
  Won't someone speak to me?
  Why won't you let me speak to a human
  Why wont you put me through
  Why won't anyone talk to me
  Why don't you get an agent
  Why dont you just transfer me
  Why haven't you connected me yet
  Why isn't a person answering, get one
  Why am I not talking to a human yet
  Why can't a supervisor take this
  Can't I speak with a representative?
  Can't I get a live agent?
  Can't I just be transferred?
  Can't somebody call me?
  Can't you escalate it?
  cant you get a manager
  Can I not talk to a human?
  Can you not put me through to someone?
  Couldn't I chat with an employee instead?
  Couldn't you pass me to a specialist?
  Wouldn't it be easier to get me an operator?
  Shouldn't a person be handling this? Please get one
  Isn't there an agent available?
  Isn't anybody there to talk to?
  Aren't there any staff I can chat with?
  Don't you have live support?
  dont you have a real person
  Doesn't anyone human work there?
  Haven't you got a supervisor I can speak to?
  Is no one available to speak with me?
  Is there not a live chat?
  You won't let me talk to anybody and I need to
  You aren't transferring me. Do it.
  You didn't connect me, try again
  you didnt get me an agent
  I can't reach anyone, please put me through
  I cant get through to a human, help
  I couldn't get a rep on the phone so give me one here
  I haven't spoken to a person yet and I want to
  I didn't ask for a bot, I asked for a human
  i didnt ask for an article i asked for an agent
  I wasn't asking for the FAQ, I was asking for staff
  I don't want the bot, I want an operator
  I don't want the bot
  I dont want to chat with a robot
  I don't want automated answers, get an adviser
  I don't need a link, I need someone to talk to
  i dont need instructions i need a technician on here
  I don't want a voucher, I want a manager
  I don't want to type, have someone call
  I don't want to wait, get me an agent now
  I don't want to explain again, just pass me to a person
  I don't want anything except a human
  I don't want to talk to anyone but a supervisor
  I won't speak to anybody except the manager
  I won't deal with a bot
  I will not continue without a real person
  I'm not talking to a computer, transfer me
  I'm not going anywhere until I get a rep
  I'm not hanging around with a chatbot, get staff
  I no longer want the bot, give me an agent
  I'd rather not use the bot, is an employee free?
  I'd rather not do this with an AI
  Not a bot but a person, please
  Not a machine, a human being
  Not you, an agent
  Not the assistant, the support team
  not a robot, someone real
  Not an email. Live chat.
  no bot, agent
  no robot, human please
  No, a person
  No, I want an agent
  No I need a human
  No, transfer me
  No, put me through
  no get me a representative
  No. Supervisor.
  nah, real person
  No thanks, just connect me to someone
  No more bot, live agent please
  No more questions, get an operator
  No need for the guide, get me an adviser
  No need to look it up, I want a manager
  Never mind that, connect me to staff
  Forget it, just get me a person
  Forget the bot, I want customer service
  Cancel that and get me an agent
  Stop, I want a human
  Stop offering articles and get me a rep
  Stop sending links and put me through
  Stop stalling and escalate
  Quit the script and fetch a colleague
  Don't argue, get a supervisor
  Don't ask why, just hand me over
  dont give me options give me a person
  Don't forget to transfer me
  Don't leave me with the bot
  Don't take me out of the queue, I want the agent
  Please don't make me talk to a machine
  I can't avoid it, I need to speak to someone
  It can't be done online so I need an advisor
  The site won't let me cancel without an agent, so get me one
  I know you can't help, so who can I speak to?
  Nothing worked, human please
  Nobody replied to my email so I want to chat with a person
  If not a manager then at least an agent
  Nobody but a human can fix this, connect me
  The agent said it would ship Friday. It didn't. Get me a person.
  Your rep promised a refund and it never came, I want to talk to a supervisor
  I spoke to a manager last week and need to speak to her again
  I talked to someone this morning, can you put me back through?
  An adviser told me to come back and ask for a specialist, so specialist please
  The operator hung up on me, connect me to another
  A technician came yesterday but it's still broken, let me talk to someone
  Customer service said they'd call and didn't, transfer me to them
  I was on live chat and it dropped, get me back to the agent
  Your colleague gave me the wrong code, can I speak to somebody else?
  The associate in store said to contact you, may I have a representative?
  A consultant sold me this plan and I want a word with his manager
  Staff told me it was free but I got billed. Human please.
  The support team closed my ticket, I need to talk to them
  Someone emailed me about my account and I'd like to speak with that person
  Somebody was meant to ring at noon, can you get them now?
  An employee was rude to me and I want to speak to a supervisor
  The specialist asked for photos, I've got them, put me through
  I was transferred and then disconnected, transfer me again
  It was escalated a week ago with no news, get me a manager
  I already talked to a human and I need one again
  I called earlier and gave up on hold, is an agent free here?
  I've emailed your people twice, now I want to talk live
  The last agent was great, can I have her again?
  Thanks to the rep who helped before, but I need another one now
  My manager told me to speak with one of your advisers, please connect me
  The driver said to call customer service, so can you connect me?
  My bank says it's your fault, let me speak with your staff
  They said a supervisor would review it, I want that supervisor now
  I was promised a callback on Monday, put somebody on
  the agent didnt fix it so i need a different agent
  spoke to a guy earlier, need him back on
  Rep said wait 48 hours, I waited, rep please
  Had a chat with Ahmed yesterday, can you pass me to him?
  A person on the phone said one thing and the app says another, I need a human to settle it
  We were told an operator would join, please get one
  I chatted to an advisor who said she'd escalate, but nothing, so escalate it now
  Your email said reply to reach the team and it bounced, connect me here
  I missed your call, can someone ring me again?
  The manager approved it but it's not showing, can I talk to an agent?
  Actually, I do want a person
  Actually get me an agent after all
  Changed my mind, transfer me
  I said no agent but I need one now
  I thought I didn't need a human, turns out I do
  I cancelled the callback by mistake, please have someone call
  Wait, yes, put me through
  Scratch that, I'll take the representative
  On reflection I would like an adviser
  Second thoughts, live chat please
  I tried doing it myself, now I want staff
  I was happy with the bot until now, get me someone
  Okay you win, connect me to customer service
  Fine, hand me over
  Alright, let's get a specialist
  Yes, transfer me
  yes a human please
  yeah get someone
  Yes please connect me to the agent
  yep put me through
  I'll take you up on that offer of an advisor
  I accept the transfer
  Go on then, get your colleague
  You offered a live agent earlier, I'd like that now
  I declined before but please escalate it
  Now I need a person
  Take this higher
  Take it up a level please
  Send this up the ladder
  Move this up to management
  I want this taken to the top
  I want to take this further with someone senior
  Get me the next level up
  Get me your boss's boss
  Who's your supervisor? Get them
  Let me speak to whoever's in charge
  I want the person in charge
  Get me a decision maker
  I need someone with more authority
  Is there somebody higher up I can talk to?
  This is above your pay grade, get a manager
  Bump this to level two support
  Push this to a senior rep
  Raise it with a supervisor and put them on
  Time to escalate
  This needs escalating
  Consider this a formal request for escalation
  I want management involved
  Bring in the big guns, a real specialist
  Pull in someone senior
  Call in a human
  Get the boss
  Get me past the bot
  Get me out of this bot
  Get me off this automated thing
  Get this robot out of the way
  How do I skip the chatbot?
  How do I get out of the automated chat?
  How can I get around the AI?
  Skip to a human
  Skip the bot
  skip the questions and connect me
  Bypass bot
  Leave the bot and go to an agent
  End the bot chat and start a real one
  Switch off the AI and get staff
  Disable the assistant, I want a rep
  Can I opt out of the virtual agent?
  Let me out of this menu and through to an operator
  Enough with the robot
  Enough bot, person now
  Bot, step aside for a human
  Go away bot and send somebody
  I'm finished talking to the machine, who's next
  Take me straight to a person
  Jump me to live support
  Is anyone there I can talk to?
  Is a human available?
  Is there a real person there?
  Is there a live agent online?
  Is an operator available right now?
  Is somebody there who can take this?
  Is a supervisor on duty?
  Is your manager available?
  Is live chat open? I'd like to use it
  Is anybody from customer service around?
  Is the support team online to chat?
  Is there a technician I can talk to?
  Is there an associate free?
  Are there any humans here?
  Are any agents available?
  Are there real people I can chat with?
  Are any of your staff online?
  Are your people in yet? I need one
  Any reps around?
  Any advisers free?
  anyone real there
  any live person there??
  anybody human around
  Got any humans?
  Do you have live agents?
  Do you have someone I could speak with?
  Does a person ever come on here? I want one
  Hello, can a human hear me?
  Stupid bot, get me a person
  You're useless, transfer me
  Idiot machine. Operator.
  This bot is garbage, I want an agent
  dumb robot give me a human
  Shut up and connect me to someone
  You're hopeless, let me talk to staff
  What a joke, manager please
  ffs get me a rep
  wtf just put me through
  Get me a bloody advisor
  I want a goddamn human being
  fuck off and get a supervisor
  Piece of junk, where's the live agent
  Worst assistant ever, hand me over
  You clearly can't read, pass me to an employee
  Pathetic. Escalate this.
  I hate bots, get me customer service
  Sick of this, real person NOW
  You're no help, I need somebody else
  Waste of time, give me your colleague
  ugh just let me chat with a person
  Oh my god, AGENT
  Are you thick? I said representative
  This is ridiculous, I want to speak to someone
  Crap service, get me whoever's in charge
  I need someone with a brain
  Get me an agent please, the blender I ordered on the third arrived with a cracked jug and the return form keeps timing out
  I want to speak to a person. My direct debit went out twice and now I'm overdrawn with rent due tomorrow.
  Human please, I've moved house and the bills are still going to the old address even though I changed it online
  Transfer me to a rep, because the tracking page has said out for delivery since Saturday and I've stayed in every day
  Can I talk to someone? We booked two adjoining rooms and the confirmation only shows one double.
  Supervisor please. This is the third month the loyalty discount has been left off and I'm tired of chasing it.
  Connect me with a technician, the router light goes orange every evening and I work from home
  I need an adviser, my policy renewed at nearly double and I never got a notice about it
  Live agent please, there are several things wrong with this order and it'll take ages to list them
  Put me through to staff as my son bought game credits on my card and I have no idea how to undo it
  I ordered a cot in May, and I really need to talk to a person, because the baby is due next week
  The app logged me out, so could you get me an agent, since the code goes to a number I no longer have
  My train was cancelled and I'd like to speak with someone about getting home tonight with two children
  We've been overbilled since January, please connect me to a representative, I have all the statements here
  Sorry, long story, but can a human take this, it involves two accounts and a name change
  I returned the boots, and I want a manager to look at it, as the warehouse claims the box was empty
  Hi, hope you're well, could I chat with an associate, it's about a bulk order for our school
  The upgrade failed halfway and I need a specialist on chat before our shop opens at nine
  My card's frozen, let me speak to somebody, I'm abroad and can't pay for the hotel
  I've had three different dates so far, get me an employee, one who can see the actual stock
  I bought the annual plan thinking it covered five users, then found it only covers one, and the refund button is greyed out, so I need a real person
  The courier photo shows a door that isn't mine, the neighbours haven't seen it, and it was a birthday present. Agent please.
  I have reset the box, swapped the cable and moved it to another socket with no luck. Can I speak to a technician?
  My wife passed away last month and the account is in her name, I don't know where to start, could I talk to somebody
  We were charged a cleaning fee though we left the place spotless and I have photos, please put me through to a manager
  The price at checkout was higher than on the product page and I paid before noticing, can you connect me with customer service
  I keep getting letters about a debt that isn't mine and it's worrying me, I want to speak to a human being
  Our whole team has been locked out since the update this morning and clients are waiting, escalate this
  It's been six weeks, two forms and four emails without an answer, so hand me over to a supervisor
  I'm on a train with poor signal and can't keep typing, please get someone to call me
  My prescription glasses came with the wrong lenses and I can't drive without them, live chat please
  The gift card says zero balance although I've never used it, is there a person who can check
  I was trying to change my seat and somehow cancelled the whole trip, operator please
  Not sure whether it's the battery or the charger, either way I'd like to talk to one of your people
  I'm a manager myself and I'd like to speak to yours
  I'm a travel agent and need to talk to your trade desk
  As an employee of a client firm I need one of your reps
  My money transfer is stuck, transfer me to an agent
  I can't connect my watch, connect me to a person
  Someone hacked my email and I need to speak to someone
  Table for one person went missing from the app, get me staff
  The live stream I paid for is down, live agent please
  Don't talk me through it, let me talk to a human
  I don't need a refund, I need to speak with a supervisor
  Cancel my order and get me a manager
  I want to cancel and I want a person to do it
  I want to complain to a human
  I need to report this to a member of staff directly
  Can a person help me with my bill?
  Can an agent check my order?
  Can a human look at my account?
  Can someone from support talk to me?
  Can your staff call me?
  Could a representative contact me?
  Could an adviser ring me tomorrow morning?
  Have an agent call me
  Have a specialist reach out to me
  Have your people phone me
  Please have a supervisor contact me
  Ask a colleague to message me here
  Tell an agent to come to the chat
  Tell someone I need to talk
  Get customer service to ring me
  I want a call from a manager
  I need a callback from a technician
  Arrange a call with one of your consultants now
  talk to a human about my refund
  speak to agent about billing
  chat with rep re delivery
  agent for cancellation
  human for a billing problem
  representative about a lost parcel
  need person, wrong item
  refund issue, live agent
  login broken. human pls
  late order, want to talk to someone
  speaking to a person would be ideal
  talking to an agent is what I need
  chat to an adviser
  speak with an associate
  talk with a consultant
  speak to staff
  talk to employee
  speak to a technician
  talk to customer service
  speak to your people
  chat with the support team
  talk to a live representative
  speak to the operator
  talk to anyone
  speak to anybody
  connect to live support
  transfer to operator
  transfer to supervisor
  handover to agent
  escalate to manager
  put through to adviser
  pass to colleague
  get a real human
  reach a live person
  call a representative
  contact customer service
  contact a human
  request an agent
  request live chat
  go to live agent
  start chat with a person
  I want to ask a human being something
  I have something to say to your manager
  I have a question for a live agent
  There's something I need to tell a staff member
  This is for a person, not for you
  This calls for a human
  This one's for your colleagues, get one
  Only an agent can do this, so connect me
  A real person is all I'm after
  What I need is an operator
  What I want is to talk to somebody
  The only thing I want is a representative
  A manager, if you please
  An actual employee, if you have one
  Someone who works there, please
  Somebody who isn't a bot
  Anyone with a name and a desk
  A human, any human
  One of the team, please
  Person. Not bot. Person.
  For the last time, an agent
  Again: human
  Like I said, I want a supervisor
  I already asked for a rep
  I asked to speak to someone ten minutes ago
  I told you to transfer me
  I keep asking for a person
  Did you get that? Live agent.
  Are you going to connect me or not?
  So are you getting me a human?
  Will you put me through, please?
  Will you let me speak to an adviser?
  You need to transfer me
  You should pass this to a person
  You'd better get a manager
  You can hand me over now
  Just connect me already
  Hurry up and get an agent
  Quick, a human
  Emergency, need a person
  Please please please a real person
  I'm begging you, get me somebody
  Help me reach a human
  Help me get through to an agent
  help, i need an operator
  I need help from customer service staff
  I need assistance from a live representative
  I want support from a human, not software
  I want an answer from a real person
  I'd like a second opinion from an employee
  Let a human decide
  Let someone else handle this chat
  Let your supervisor deal with me
  Let's get an agent on
  Let's bring a manager into it
  Let's involve your staff
  I think we need to involve a person
  Please do trouble your colleagues, I need one
  It's worth the wait, get me the rep
  I'm happy to wait for an agent
  I don't mind holding for an operator
  I dont care who, just a human
  Doesn't matter which department, just somebody
  No rush, but I'd like to talk to a person
  Nothing personal, I just want an employee
  Not to be rude but can I have a human
  Not urgent but please pass me to an adviser
  Thanks bot, now a person please
  That's helpful but I still need to talk to someone
  That answered one thing, for the rest I need an agent
  Great, now transfer me
  Okay thanks, can I speak with a representative too?
  Good afternoon, customer service please
  Morning, is there somebody I can chat with?
  hey can i get a human
  hiya need to speak to an advisor
  hello operator please
  hi there live person please
  I want speak with agent
  I need talk to real man or woman
  please give to me operator
  can you to connect me with human
  I am need help of person
  want chatting with staff
  please transfer my chat to human executive
  make me talk to your manager
  kindly get some agent on line
  I like to speak somebody please
  no understand, person please
  my english not good, can somebody call me
  need talking with support people
  is there human for talk
  real rep
  actual agent
  human operator
  human advisor
  live specialist
  live staff
  support person
  support staff
  service agent
  care team please
  duty manager
  senior agent
  team member
  a colleague
  any agent
  any person
  need representative
  need supervisor
  want operator
  want someone
  speak human
  chat agent
  agent help
  connect please
  through to staff
  humann
  a humam please
  real persn pls
  ajent
  live agant
  representaive
  reprisentative now
  oparator
  superviosr
  maneger now
  adivsor please
  speak to an agemt
  talk to a reall person
  can i tallk to someone
  i wnt a human
  get me a manaager
  transfr me pls
  put me thru to a persin
  i need custumer suport
  chat with a humn being
  somebdy real please
  wanna speek to staf
  let me tak to ur supervisr
  conect me with a tecnician
  i cant find how to talk to a person
  im not talking to a bot get someone
  thats not it, agent
  youre not helping, transfer me
  ive had enough get me a human
  whos there i can speak to
  id rather speak with an operator
  couldnt you get me an adviser
  arent there any real people
  didnt work, need a rep
  doesnt help, live agent
  no i want to talk to someone
  no no a real person
  not this, customer service
  not helpful, connect me to staff
  I don't understand, can a person explain?
  I don't know, let me talk to an agent
  I don't have the order number, just get me a rep
  I don't trust a bot with this, get an employee
  I don't think you can help, transfer me
  I don't like chatbots, can I have a human?
  I don't care, get me a manager
  I don't agree and want to speak to a supervisor
  I didn't get my refund and I want an agent
  I didn't order this, let me talk to someone
  I didn't authorise that payment, operator please
  I never got the code, connect me to a person
  I no longer have that phone so I need an adviser
  I'm not satisfied, escalate it
  I'm not sure what to pick, can I chat with a consultant?
  It's not working, get me a technician to talk to
  That's not enough, I need a real person
  There's no option for my problem, give me a human
  I've been without power all day, put me through to someone
  Left without a car, need an agent now
  I can't log in and need to speak to somebody
  Don't need the tutorial. Need a human.
  No link, no form, a representative
  I want a human and not a bot
  I need an agent, not an apology
  Give me a supervisor, not a survey
  A live person rather than a script, please
  I'd like staff instead of this assistant
  Replace the bot with an operator
  Can I trade you for a human?
  Swap to a real advisor
  Is the bot all there is, or can I get a person?
  Can I talk to something other than a bot?
  Can I talk to someone who isn't automated?
  I want somebody other than this machine
  Anyone other than the AI please
  Are you real? I need someone who is
  Is this automated? Then connect me to staff
  If this is a bot, transfer me
  If there's a person available I'd like to talk to them
  If possible, a live agent
  If you can, put me through to a manager
  If you don't know, ask a human to join
  If an adviser is free, pass me over
  If you can't find it, get me someone who can
  Unless you can refund it now, get me a supervisor
  When an agent is free, connect me
  As soon as someone's available I'd like to chat
  Whenever a rep can take me, I'm here
  I'll need to speak to a person about that
  I'm going to need a manager
  I'm gonna need a human for this
  I will wait for the operator
  I'll take a live agent
  I'll talk to a representative now
  I'm ready to speak to someone
  Ready for the agent
  I'd love to talk to an actual human
  I wish to speak to a member of your staff
  I wish I could talk to a person, can I?
  I demand a human
  I insist on speaking with a representative
  I expect to be put through immediately
  I request a live advisor
  I have the right to speak to a person
  I deserve a real conversation with an employee
  Allow me to speak with an associate
  Let me get a specialist on the line
  Let me discuss this with your manager
  I want to discuss my bill with a person
  I want to go through the contract with an adviser
  I'd like to sort this out with a human
  I want to take it up with a supervisor
  I need to explain this to a real agent
  I want to deal with someone directly
  I want to communicate with a human
  I'd like to message a live representative
  I want to write to a real person here
  I'd like to check this with your staff, can you get them?
  Get in touch with an agent for me
  Get a hold of a manager please
  Get ahold of somebody for me
  Grab me a rep
  Fetch an operator
  Ping a human
  Notify an agent that I need them
  Add a person to this chat
  Add a supervisor to the conversation
  Bring a technician into the chat
  Have an associate take over
  Have a human step in
  Let an employee answer
  Make a person answer me
  Put your manager on the phone
  Put me on with a live person
  Put me back to the adviser
  Get me back to the person I was talking to
  Reconnect me with the representative
  Return me to live chat
  I lost the agent, please get them back
  The rep left the chat and I wasn't finished, bring him back
  The adviser stopped replying, can I get another?
  This agent isn't helping, I want their supervisor
  Can I have a different representative?
  Give me another operator
  Is there someone else on your team I can talk to?
  Can somebody else from support take this?
  Who else at your company can I speak with?
  I want someone in billing
  I need somebody from the fraud team
  Get me someone in cancellations
  Someone from technical support please
  Connect me to the sales team
  Put me through to accounts
  Transfer me to complaints
  Pass me to the bookings team
  Can I speak to the delivery department?
  I want to talk to head office
  Let me talk to the help desk
  Get tech support on the chat
  Can I reach a person by phone?
  Is there a number where a human answers?
  What's the quickest way to a live agent?
  Tell me how to get a representative
  Show me how to chat with a real person
  Point me to someone I can talk to
  Where are the humans?
  Where's your manager?
  Where is the live chat?
  Why is there no human option? I want one
  How long until I get a person? I'm waiting
  Am I being transferred? I'd like to be
  Still no agent, please connect me
  It's been twenty minutes, where's my operator?
  You said you'd get someone, so get them
  You promised me a human
  Weren't you getting me a supervisor?
  I thought I was getting a real person, please get one
  The website said I could chat with an agent here
  The letter tells me to speak to an adviser, so here I am
  The error says contact customer service, can you connect me?
  A friend said to ask for a manager, so manager please
  The technician told me to call back if it failed and it has, put me through
  The specialist said she'd follow up and hasn't, can I reach her?
  The supervisor promised a credit, it's missing, get me a supervisor
  Someone told me it was cancelled but I was billed, I need a person
  Your staff sent the wrong size twice, let me talk to a manager
  Live support fixed it once, please connect me to them again
  An agent will have to do this, please get one
  I was told a human has to approve it, so transfer me
  I've talked to three reps already, now I want their boss
  We spoke to an associate in store who couldn't help, can I get an agent here?
  I didn't need an agent yesterday but today I do
  I said don't transfer me, but go ahead now
  I'd rather not wait, but fine, get me a person
  I hate phoning but please have someone call
  I normally avoid live chat, but connect me
  Tried without an agent and failed, put me through
  ok I give up, human
  right, I'll have the operator then
  in that case I want a supervisor
  then let me talk to someone
  so get me a representative
  well can I speak to a person then
  also I need an agent
  and a human please
  one more thing, connect me to staff
  before I go, can I talk to an adviser?
  first get me a real person
  please, just an employee
  sir please connect agent
  mate, get me a human
  dude just transfer me
  yo any real person on
  pls pls an agent
  customer service rep now
  need to talk 2 someone asap
  real person or I'm leaving
  manager or refund, your choice, get me the manager
  Useless. I want to talk to a human being.
  Moronic bot, put me through to a rep
  You suck, give me an operator
  Damn robot, where's a real employee
  Bloody useless, get somebody
  Screw this, live agent
  The sofa arrived with a torn arm, the replacement was the wrong colour and now nobody has collected either. Human please.
  Three engineers have missed three appointments and I've used up my annual leave waiting in. Manager.
  My card was swallowed abroad, the new one went to my old flat and I'm down to coins. Agent now.
  The boiler has been off for nine days and we have a newborn in the house. Get me someone.
  You billed me for a line I cancelled in March and then added a late fee on top. Real person please.
  Our flight moved twice, the hotel gave away the room and the bags are in another country. Put me through.
  The pharmacy says the surgery has it and the surgery says the pharmacy has it. A person, please.
  I paid for front stalls and we were seated behind a pillar for the whole show. Supervisor please.
  The colour turned my hair orange two days before my wedding and the salon won't answer. I need a human.
  My pay has been short two months running and the portal shows the wrong hours. Advisor please.
  The laptop has been wiped twice and it still won't join the network. Transfer me.
  The bins haven't been emptied since Easter and there are rats in the alley now. Staff member please.
  Dinner came ninety minutes late, cold, with the allergen I flagged. Someone real, now.
  I topped up my travel card, the money left my bank and the gate still won't open. Operator.
  The ceiling is dripping onto the fuse box and my repair ticket says resolved. Have somebody call me.
  My claim has sat at pending for eleven weeks with every document uploaded. Escalate this.
  I returned both jackets in one box and you've refunded neither, rep please
  the app logs me out, the reset email never comes and the code is always expired, human pls
  been charged for a gym that closed in january and the cancel button does nothing. agent
  router blinks red all night, I work from home, lost two clients already, get me a person
  The hire car had a bald tyre and you still kept my deposit. Who can I speak to?
  My mother's account should have been closed after her funeral but the letters keep coming. Let me talk to somebody.
  The meter reading is out by a thousand units and the debit has tripled. Live agent.
  I've filled in the passport form twice and both times it vanished at payment. Person please.
  The movers broke the piano and the damage form only allows fifty characters. I want your manager.
  My glasses have been remade three times and I still see double. Connect me to staff.
  The course was cancelled, the fee wasn't returned and the certificate link is dead. An employee, please.
  Tracking says handed to resident but I was at sea that week. Need a human.
  My number was ported to a stranger and I can't get any of my codes. Agent, quickly.
  The kennel booking disappeared and we fly at six tomorrow. Anyone human there?
  I was promised a waiver, then a credit, then a cheque, and got none of them. Your boss, please.
  The dishwasher flooded the kitchen on its first cycle and the floor is lifting. Call me.
  Two of the four tickets scanned as used and my kids cried at the gate. Representative.
  Rent went out twice and now my account is overdrawn, so put a person on.
  The lift has been broken a month and I use a wheelchair. Pass me to a colleague.
  I was fined for parking in the bay I hold a permit for and the appeal page crashes. Human.
  The cake said the wrong age and had collapsed in the box. I'll speak to a manager, thanks.
  My scan was rebooked three times without anyone telling me. Real human please.
  The subscription renewed at double the price with no warning at all. Hand me over.
  We stood on the platform for two hours and the delay claim was rejected in seconds. Advisor, now.
  If you can't refund it, get me a person
  If this isn't fixed in the next reply I want an agent
  If you don't know, pass me to someone who does
  If there's a human available I'll take them
  If that's your final answer then I need a supervisor
  If the fee stands, put me through to a manager
  If you can't change the date, transfer me
  If it needs approval, let me speak to whoever approves it
  if u cant find the parcel get a rep
  Should that fail again, please connect me with staff
  Unless you can unlock it yourself, fetch a colleague
  Either rebook me or give me a human
  Fix the bill or put someone on
  Sort it out, otherwise I want your manager
  Get me an agent or I'm cancelling
  Human now or I close the account
  Put me through or I go to the ombudsman
  A person in five minutes or I dispute the charge
  Transfer me or you'll hear from my solicitor
  I'll leave a one star review unless I get a real person
  I'm switching provider if nobody speaks to me today
  Connect me to staff before I report you to the regulator
  Last chance to get me a supervisor
  One more canned answer and I'm gone, get an advisor
  I won't pay a penny until a human talks to me
  Give me a rep or I'm posting this whole chat online
  Do I have to threaten to leave to get a person? Fine, I'm leaving
  Either a manager calls me or I go to small claims
  If I don't get an operator I'm taking my business elsewhere
  I'll keep typing agent until one appears
  You can get me a human or you can lose a customer
  If anyone's still on shift, I'd like a word with them
  In case you can't waive it, I'd like an adviser to look
  Assuming you aren't allowed to do that, hand me to someone who is
  If you're a bot, I want a person instead
  Provided the wait is under an hour, queue me for an agent
  No human, no renewal. Your choice
  Escalate this or I call trading standards
  Have someone ring me by five or the order is cancelled
  When you've run out of suggestions, get me a real technician on this chat
  Let me past the bot
  get me past this assistant
  How do I skip the chatbot and reach staff
  what do I say to get beyond the robot
  Is there a way round this bot to your team
  I want out of this automated loop and into a real conversation
  Stop the menus and let me through to someone
  Get this bot out of my way
  Step aside and let a person answer
  Switch off the AI and bring in staff
  Can we drop the script and get an employee
  End the automated part, I want the humans
  Which option takes me past the machine
  Is there a zero I can press to get a person
  I need to get through the bot to an advisor
  Quit gatekeeping and connect me
  You're standing between me and an agent, move
  How many wrong answers before I get a human
  Let me out of bot mode
  disable the virtual assistant, I want live help
  Take me to whoever is behind the chatbot
  I've done the bot bit, now the person bit please
  Jump ahead to where a human joins
  Can I opt out of the robot and talk to staff
  Is there a shortcut to your real support people
  No more automated questions, just put me through
  I've answered your menu, now let me reach somebody
  how do i get round u to a real agent
  override the bot please
  Swap this bot for a person
  Break out of the script and call a colleague over
  Stop screening me and pass me on
  What's the trick for escaping this chatbot
  I'd like to leave the automated system and speak to someone
  Unlock the human chat
  Move me from the bot to the staffed chat
  Give up, bot, and hand over
  Anything that gets me beyond this autoresponder to a person
  The freezer died, the food spoiled and the warranty page rejects my serial. Human, please.
  If the answer is still no, I want to hear it from a person
  a person, if you don't mind
  an agent if you don't mind
  if it's no trouble, a human please
  human, if possible
  I swear, get me an operator now or I cancel
  if I don't get a human right now I'm leaving
  if I can't get an agent today I'll close my account
  Better let a human deal with this
  Let a person take it from here
  let one of your staff handle this
  I'd prefer to carry on with a real operator, thanks
  I would rather continue with a person, thank you
  Can I skip the robot?
  How do I get around this bot?
  any way to bypass the chatbot
  Someone made of flesh and blood, please
  only humans from now on please
  I'm taking this higher
  I want to take this further up the chain
  get me an adult
  Fetch someone who actually works there
  I said a human
  I told you, a person
  I was told to ask for an agent here
  changed my mind, I do want a person
  where's the human
  where is the live person
  Is there a human I could explain this to?
  let me explain it to somebody
  I need someone who can actually help
  Is a real person reading this? I need one
  Who can I talk to about this?
  Who do I speak to to get this fixed?
  I want to be served by a person
  hand this to a colleague
  I'm done with bots
  no more bots, please
  Could somebody from your team get in touch?
  Have someone contact me
not_person: |
  I don't need a human
  no need to transfer me
  don't put me through
  you're fine, no agent necessary
  I don't need a human, I need a bot
  I don't want an agent, I want the chatbot
  I want an article, not a person
  Not a human. The FAQ.
  no more advisors, get me a link
  I do not want to be transferred
  Please don't connect me with a colleague
  Don't transfer me, keep trying
  I don't want to talk to a person
  I'd rather not speak to anyone
  I don't mind talking to a machine
  I prefer chatbots to people
  Human no, bot yes
  no agent
  no humans please
  no callback thanks
  Don't call me
  Please do not have anyone phone me
  never ring me at work
  No need to escalate
  Don't bother your manager with this
  It isn't worth involving a supervisor
  I'm not asking for a person, I'm asking for a link
  I never asked for a representative
  I didn't say I wanted an operator
  Cancel the transfer, I worked it out
  Never mind the agent, it's working now
  Forget the human, just tell me the price
  take me out of the queue, I'm sorted
  I no longer need to speak with staff
  I wanted a human before but now I don't
  You can cancel my callback
  Can I do this without talking to anyone?
  Is there a way to cancel online so I don't have to call a rep?
  I'd like to avoid the phone if possible
  I don't have time to wait for an advisor, can you do it?
  Let's skip the live chat and sort it here
  Rather than an agent, could you just send the form?
  stay with me bot, no handover
  I'm happy with the virtual assistant
  The bot will do
  dont need a rep just my balance
  nah no person needed
  no thx i dont wanna talk to anybody
  A specialist won't be necessary.
  There is no reason to trouble your colleagues.
  Self service is fine by me
  I hate phoning people so this chat is perfect
  Not yet, let's try your steps before any transfer
  It's not an agent I want, it's a receipt
  Don't get a manager, it's only a small thing
  stop transferring me and answer it yourself
  I'd sooner not be passed to another department
  No, I don't want live support
  Who needs a human when you're this quick
  You saved me from calling customer service
  Glad I didn't have to speak to anybody
  If it breaks again I might ask for an agent, but it's fine for now
  I'll talk to someone another time, just the opening hours for now
  the agent said Monday
  I spoke to someone yesterday and they said it had shipped
  Your colleague told me to reinstall the app
  A rep gave me this reference number: 44190
  The manager approved my refund last week, has it gone out?
  I talked to a human earlier and got it fixed
  According to the advisor the fee would be waived
  The operator I had this morning reset my PIN
  I was transferred twice last time but we got there
  Somebody rang me from your office to confirm the slot
  A supervisor already signed off on the exchange
  The lady on the phone mentioned a voucher
  Customer service emailed me a label, where do I stick it?
  I used live chat on Friday and they changed my address
  the guy in the shop said it comes with a charger
  Your technician came round and replaced the router
  I've already talked with billing, I only need the invoice copy
  Staff at the counter told me to check in online
  I had a callback and everything's clear now
  My case was escalated in June and resolved
  When I called, the representative quoted 35 a month
  They put me through to sales and I ordered the bigger plan
  I asked for a manager at the store and she swapped it
  One of your people left a voicemail with a delivery date
  The specialist recommended the annual package
  after speaking with your team I decided to keep it
  I missed a call from you, was it about the delivery?
  Just finished chatting to an agent, where's the transcript?
  the person I dealt with was called Tom
  A real person signed for the package apparently
  Support told me to upload my ID here
  The engineer is due between 8 and 12, right?
  I got a text from someone claiming to be your agent
  What's your human resources policy?
  It was probably human error
  Is this safe for human consumption?
  do you sell human hair wigs
  The captcha keeps asking me to verify I'm human
  I need a human readable export
  Where's your human rights statement?
  Can dogs take the human version of this supplement?
  I'm only human, I forgot the due date
  I want a book on human anatomy
  I need a human resources template
  My travel agent made the booking
  The estate agent needs proof of address
  Which cleaning agent is safe on marble?
  What user agent does your crawler send?
  How do I install the monitoring agent on Linux?
  the backup agent won't start
  Does it contain a raising agent?
  I'm a letting agent, do you have trade prices?
  Can my customs agent collect the goods?
  I want the secret agent costume in medium
  how do I become an agent for your products
  I need an agent licence key
  Is the tour operator covered by insurance?
  Which network operator do you use?
  I want to switch operator and keep my number
  Does search support the OR operator?
  I need the operator manual for the mower
  we're hiring a forklift operator
  My phone shows no operator signal
  Who's the ferry operator on this route?
  My password manager won't fill in the form
  I'm the project manager, add me as an admin
  Change the account manager field on our profile
  Open task manager and then what?
  Device manager doesn't list the webcam
  I need a file manager for my tablet
  Which package manager should I use?
  My manager needs the receipt for expenses
  I have to ask my boss before upgrading
  I'll speak to my supervisor and come back to you
  Our building manager will let the courier in
  get me the download manager
  How do I give someone the supervisor role?
  Are you recruiting store managers?
  I want to transfer money to my savings
  transfer my data to the new phone
  Is an airport transfer included?
  Transfer me 50 from the joint account
  How long does a bank transfer take?
  Can I transfer my ticket to a friend?
  please transfer my number
  transfer my points to my wife
  I need a transfer from the station to the hotel
  Do I have to transfer trains in Leeds?
  domain transfer code please
  balance transfer fee?
  The file transfer stops at 90%
  connect my printer
  Connect me to the wifi
  I can't connect to the server
  How do I connect the speaker to my TV?
  connect my calendar with the app
  Can you reconnect my electricity?
  Will I make my connecting flight?
  Put the payment through again
  Can you put my order through today?
  put me on the waiting list for the blue one
  Put me down for two tickets
  Switch me to the cheaper tariff
  Move me to a window seat
  pass me the link please
  Send me to the checkout page
  Forward me the confirmation
  Can you talk me through the setup?
  Get me a refund
  get me a table by the window
  Hand over the keys at what time?
  When is the handover date for the flat?
  A booking for one person
  How much is it per person?
  Can I pay in person?
  I need a two person tent
  Add another person to my reservation
  Can a different person pick it up?
  It went to the wrong person
  I'm the person named on the bill
  change the contact person on the invoice
  Is it a one person job to assemble?
  I want a room for three people
  how many people can share the plan
  Is that a real person in the product photo?
  I'm not a morning person, any later slots?
  I want a personal loan
  update my personal details
  Can I get it personalised?
  someone stole my card
  Somebody has logged into my account
  Does someone need to be home for delivery?
  I want to send flowers to someone
  Can anyone use this voucher?
  I got someone else's parcel
  Someone recommended you to me
  I need to pay someone abroad
  Is anybody else seeing an outage?
  someone's sitting in my seat
  Nobody was in when the courier came
  I need a gift for somebody who likes cooking
  Can someone else drive the rental car?
  call me a cab
  You can call me Sam
  What do you call this part?
  Call me when... sorry, I mean text me the code
  My calls keep dropping
  How much is a call to Canada?
  set up call forwarding
  The API call returns 403
  What's the callback URL for OAuth?
  I need a wake-up call at six
  Is there a call-out charge?
  block this caller
  I want to call my sister on the new handset
  My phone doesn't ring
  I want a ring in size 7
  Remind me to phone the dentist
  I want to talk about my bill
  Can we talk about upgrade options?
  Let's chat about delivery times
  I'd like to discuss my renewal
  how much talk time do I have left
  I need to talk to my husband first
  Let me speak with my accountant and decide
  People can't hear me when I speak
  Do you speak French?
  Can you speak more simply?
  Speaking of refunds, how long do they take?
  Does the guide speak German?
  The thermostat won't talk to the hub
  how do I chat with other players
  Can I message the seller through the app?
  Is there live music tonight?
  I want live tracking
  When does my site go live?
  live stream keeps buffering
  I live in Dublin
  Do you ship live plants?
  Get me the live scores
  Is this real leather?
  I want a real paper ticket
  What's the actual price with tax?
  Where do I find my customer number?
  I'm a new customer
  customer reviews for this kettle?
  What's the service charge for?
  I need to book a service for my car
  No service on my phone since noon
  I work in customer service myself
  Do you support dark mode?
  Is there support for PDF export?
  I need a chair with lumbar support
  when does support end for version 9
  Can I bring an emotional support animal?
  I want to add a live chat widget to my own website
  How many agent seats come with the business plan?
  Is there a staff discount?
  Where's the staff entrance?
  Do your staff wear ID badges?
  I need to add an employee to payroll
  Invite my colleague to the workspace
  A colleague of mine placed the order
  Remove a team member from our plan
  I want the team subscription
  My coworker can't log in
  Which department sells towels?
  Is the picture representative of the colour?
  What's the representative APR?
  I'm the legal representative of the account holder
  how many reps should I do with this band
  Is the escalator working at the north entrance?
  There's a price escalation clause in my contract
  Does my child need supervision in the pool?
  Who's in charge of paying customs duty, me or you?
  What's this charge?
  How do I change the owner of the document?
  Is there a senior discount?
  I want the executive suite
  turn on expert mode
  What's the phone number of the restaurant?
  Give me the number for the museum
  Do you have the pharmacy's address and phone?
  I need to update my phone number
  number for a local taxi firm please
  What's the postcode of your head office?
  Find me a doctor nearby
  I need a plumber
  Can you recommend an electrician?
  Looking for a dentist who takes new patients
  I want to book a hairdresser for Saturday
  find a lawyer in my area
  Is a skin specialist covered by my policy?
  Do I need a financial advisor to open a pension?
  I need a babysitter for Friday night
  get me a locksmith
  Search for a maths tutor
  I'd like a personal trainer twice a week
  Do I need a professional to fit it?
  Should I speak to my GP before taking these?
  Find me a therapist with good reviews
  We want a photographer for the wedding
  Is there a vet open on Sundays?
  I need someone to clean my gutters, do you list tradespeople?
  can you help me with my order
  I need help
  help
  Help me reset my password please
  Could you assist with a return?
  I need some assistance choosing a size
  can u help
  I have a question
  I need advice on which plan to get
  Can I ask you something?
  I want to talk to you about a late delivery
  Please look into this for me
  I need this sorted today
  Can you check my booking?
  I want an answer about my deposit
  Need support with installation, what's step one?
  Show me the help page
  I'd like to leave feedback
  What can you do?
  urgent: need my boarding pass
  refund
  tracking please
  invoice!!
  password
  menu
  opening hours
  cancel order
  I want a replacement
  Give me a discount
  I need a new card now
  Hello, are you there?
  Your agent was wonderful
  Please thank the advisor who helped me
  The staff were so friendly
  Shout out to Maria in customer service
  Best rep I've ever dealt with
  Compliments to the manager
  Your support team is brilliant
  The driver was a lovely person
  Five stars for the operator last night
  Tell your colleagues they did a great job
  It was nice to speak with someone so patient last week
  thanks, you've been more useful than most humans
  You almost sound like a real person
  Thanks for the chat
  nice talking to you
  Cheers, that's all I needed
  Thank you for connecting my broadband so quickly
  good bot
  What's your name, robot?
  Who built this chatbot?
  I want a robot vacuum
  I don't want this machine, I'd like to return it
  The coffee machine won't talk to the app
  I don't want automatic renewal
  Turn off automated emails
  Stop the marketing calls
  How do I block bots on my site?
  I don't want to talk about that, just show my orders
  I don't need a bag, I need a box
  why can't I log in to anything
  Why can't I hear anyone on video calls?
  Why won't it transfer my photos?
  Can't you just connect it over bluetooth?
  Isn't there a cheaper one I could get?
  Is there anything there that isn't spicy?
  Is there a pulse setting on the blender?
  I need a blood pressure monitor
  My agent wants to speak to me before I sign
  The manager asked me to order ten more
  A person from my bank will call me about the mortgage
  My customers want to talk to me through the shop page, how do I enable that?
  no need for anybody to ring, email is fine
  I dont want a supervisor i just want the tracking link
  agent not needed
  transfer not required thanks
  Without a human is fine
  Please solve it here instead of passing me on
  Nobody needs to contact me about this
  I wasn't asking to be put through
  Do not escalate, I only wanted to let you know
  the agnet told me its free
  spoke to sum1 already its all good
  trasnfer funds to checking
  cant conect my headphones
  I chatted with one of your advisers last month about moving house and she set everything up, so I just want to confirm the start date
  My colleague who normally handles the account is on leave, so I'm trying to work out where the invoices are kept
  We're four people arriving late and the travel agent said the transfer was prepaid, can you check that?
  I know you offered to get a person but honestly it's a tiny question and I'm sure you can handle it
  The representative at the airport tagged my bag through to Lisbon, do I need to collect it in between?
  I'd like to keep chatting with you rather than wait
  No point fetching anyone, it's a quick one
  Leave the humans out of it, you've got this
  I decline the transfer
  Hold off on the advisor for now
  Scrap the call request
  No live agent for me thanks
  I can manage without a supervisor
  I won't be needing a representative
  don't hand me off
  Do not forward this to your team
  I don't think we need to involve staff
  Let's not bring a manager into it
  Anything but a phone call
  I'm deaf so please don't arrange a call
  Just the automated answer is enough
  I clicked agent by accident
  oops, didn't mean to ask for a human
  Ignore what I said about an operator
  A person would take longer, so you tell me
  More AI, less waiting for humans, I like it
  Instead of an agent, could I have the instructions?
  Don't keep me in the queue, I don't want the rep
  I can do this without talking to someone, right?
  It's not a person I'm after, only the returns address
  You don't have to connect me to anybody
  I'm good, no escalation required
  No, don't get your colleague
  An adviser walked me through it on Tuesday
  Your rep noted on my file that shipping is free
  I was promised a credit by the team lead
  The receptionist gave us room 12
  We were told by cabin crew to claim online
  I rang the helpline and they pointed me to this form
  Had a word with the branch and they've ordered it in
  The clerk scanned the wrong barcode
  Did the agent leave any notes on my order?
  What did your colleague mean by pending?
  The case handler wrote that I need two documents, which ones?
  I got through to a human eventually and the refund came
  Someone from billing has already been in touch
  My callback happened an hour ago, now I need to pay
  I've been speaking with sales about a quote, can you resend it?
  The supervisor's email had a broken attachment
  Tech support remoted in and updated the driver
  How do I rate the advisor I had?
  Can I tip the delivery person?
  I'd like to nominate an employee for an award
  Kudos to whoever packed my order
  Your call centre people are always polite
  really appreciated the specialist's patience
  I want to apply for a job as a support agent
  What do your customer service reps earn?
  How many people work at your company?
  Who founded the business?
  Is the pool staffed by lifeguards?
  Is the car park manned overnight?
  Does the tour come with a live guide?
  Can I hire a car with a driver?
  I need an interpreter for my hospital visit, where do I find one?
  List mechanics near the station
  Book me a massage therapist
  Which opticians accept this plan?
  I need a surveyor for a house purchase
  recommend a wedding planner
  Get me a ride to the airport
  Call an elevator from the app, is that possible?
  Could you give me the cinema's contact details?
  phone number for the guesthouse please
  What's the dialling code for Portugal?
  Can I get an itemised list of my calls?
  How do I ring abroad on this SIM?
  Why can't I receive calls?
  My doorbell camera doesn't ring my phone
  I want voicemail switched off
  Put me on the family plan
  Put my wife on the policy
  Take my ex off the account
  Bump me up to business class
  Upgrade me to tier 2 storage
  Hook me up with a promo code
  Link me to the size chart
  Redirect my mail to the new flat
  Route me around the toll roads
  Patch notes for the latest update?
  Loop in my other email on receipts
  Assign a seat to my son
  How do I assign a ticket to an agent in my dashboard?
  Our operators can't see the reports tab
  Export the list of managers as CSV
  I want to transfer ownership to a coworker
  wire transfer limit
  transfer photos
  connect bluetooth
  manager role permissions
  user agent string
  human resources address
  price per person
  staff parking
  customer ID
  live TV
  Is a free agent eligible in the fantasy league?
  I need an anti-caking agent free salt
  Does the insurance agent get a copy automatically?
  Is this face cream tested on humans?
  I'm looking for a first person shooter
  Do you have a talking doll?
  Turn on text to speech
  I'd like a quiet room where we can talk
  I have a meeting with someone at three, add a reminder
  Can I name somebody as a beneficiary?
  Who is the sender on this parcel?
  Who do I make the cheque out to?
  Anyone over 12 pays full fare?
  I need something for a person with a nut allergy
  Could you give me a hand with the form?
  I'm stuck and could use some guidance
  Please advise on the next step
  Is there any way you can fix this for me?
  Would you be so kind as to resend the confirmation?
  I demand a full refund
  May I have a word of advice on sizing?
  I really need help with my bill right now
  I don't need a human being
  I don't need a real person
  I don't need an actual person for this
  I don't need a live agent
  I don't need live support
  I don't need live chat
  I don't need a representative
  I don't need an operator
  I don't need an advisor
  I don't need a specialist
  I don't need a supervisor
  I don't need a manager
  I don't need a staff member
  I don't need your colleague
  I don't need anyone
  I don't need customer service
  I don't need the support team
  I don't need a technician
  I don't need to talk to anybody
  I don't need to speak to a live person
  I don't need to chat with a rep
  I don't need to be transferred
  I don't need to be put through
  I don't need this escalated
  I don't need you to connect me to an agent
  I don't need someone to call me
  i dont need a human
  i dont need an agent
  i dont need a person thanks
  i dont need an adviser for that
  i dont need to speak to someone
  i dont need to talk to a manager
  i dont need an associate
  dont need live chat
  dont need an operator
  dont need anybody
  dont need transferring
  I do not need a consultant
  I do not need to speak with an employee
  I do not require a representative
  I do not wish to speak to an agent
  I do not want a human
  I do not want to talk to customer service
  I don't want a human being
  I don't want a real person
  I don't want a live person
  I don't want a live agent
  I don't want a rep
  I don't want an operator
  I don't want an adviser
  I don't want a specialist
  I don't want the manager
  I don't want an employee involved
  I don't want your people on this
  I don't want to speak to anyone
  I don't want to speak with staff
  I don't want to chat with a live agent
  I don't want to talk to a supervisor
  I don't want to be connected to a representative
  I don't want to be handed over
  I don't want to be passed to your manager
  I don't want to escalate
  I don't want to call customer service
  I don't want you to get a colleague
  I don't want somebody to call me
  I don't really want to talk to a human
  I don't actually need an agent
  I don't even want a person
  I don't particularly want to speak to a technician
  i dont want a human
  i dont want an agent
  i dont want to talk to a person
  i dont want to speak to a representative
  i dont wanna chat with staff
  i dont want to be transferred
  dont want live support
  dont want a call from anyone
  dont want the support team
  Don't get me a live person
  Don't get a supervisor
  Don't get anyone
  Don't give me an agent
  Don't give me a representative, give me the answer
  Don't connect me to a human
  Don't connect me with an operator
  Don't connect me to live chat
  Don't transfer me to an agent
  Don't transfer me to customer service
  Don't transfer this chat to an employee
  Don't put me through to a specialist
  Don't put me through to anybody
  Don't escalate this to a manager
  Don't hand me over to a real person
  Don't pass me to an adviser
  Don't pass this to your support team
  Don't send me to a live agent
  Don't switch me to a person
  Don't call a supervisor
  Don't bring in a technician
  Don't involve an associate
  Don't make me talk to a human
  Don't make me call anyone
  Don't have an agent call me
  Don't you dare transfer me
  dont transfer me
  dont connect me to anyone
  dont put me through to a rep
  dont escalate
  dont get a human
  dont hand me over
  dont pass me to a colleague
  dont call me
  pls dont send me to an agent
  Do not connect me to a live person
  Do not get a manager
  Do not put me through to staff
  Do not pass me to a consultant
  Please do not transfer me to a representative
  Never transfer me to a person
  Never connect me to live support without asking
  No need for a human
  No need for an agent
  No need for a real person
  No need for a supervisor
  No need for a technician, it's back on
  No need for live chat
  No need to get anyone
  No need to get a manager
  No need to connect me to an operator
  No need to put me through
  No need to hand me over
  No need to pass me to a colleague
  No need to speak to an adviser
  No need to talk to someone
  No need to call
  no need for customer service
  no need 4 a rep
  There's no need to involve a specialist
  theres no need to transfer me to staff
  You needn't get an employee
  You don't need to fetch a human
  you dont have to transfer me
  You shouldn't need to escalate it
  no human
  no operator
  no representative
  no rep thanks
  no live agent
  no live chat
  no manager needed
  no supervisor required
  no staff please
  no transfer
  no escalation
  no person, just you
  no adviser thank you
  no calls
  not a human
  not an agent
  not a live person please
  not customer service
  human not required
  operator not necessary
  A representative isn't needed
  A real person isn't necessary
  A manager is not required for this
  An associate would be overkill
  Live support is unnecessary
  Talking to someone won't be needed
  Speaking to an agent is the last thing I want
  A transfer is not what I want
  An operator is not what I asked for
  I didn't ask for a human
  I didn't ask for an agent
  I didn't ask to be transferred
  I didn't ask to speak to anyone
  I didn't want a live person
  I didn't request a supervisor
  I didn't mean a real person
  I didn't say get me a manager
  I didn't need an adviser after all
  i didnt ask for a person
  i didnt ask for live chat
  i didnt want to talk to a rep
  i didnt say transfer me
  didnt mean to click live agent
  didnt need staff in the end
  I never said I wanted to talk to someone
  I never wanted an operator
  I never requested a callback
  I haven't asked for a specialist
  I wasn't asking for a human
  I wasn't asking for an agent, just the price
  I wasn't asking to speak to a manager
  I wasn't looking for customer service
  I wasn't trying to reach anybody
  i wasnt asking for a representative
  wasnt after a real person
  I'm not asking for a supervisor
  I'm not asking you to transfer me
  I'm not looking for a live agent
  I'm not trying to get a human
  I'm not here to speak with staff
  I'm not interested in talking to an advisor
  I'm not ready to talk to someone
  I'm not requesting an escalation
  im not asking for an operator
  im not gonna talk to an agent
  I won't talk to a representative
  I won't need a technician
  I wont be needing a human
  I wouldn't want to bother your staff
  I refuse to be transferred again
  I have no wish to speak with a consultant
  I have no interest in live chat
  I see no reason to get a manager
  I doubt I need an agent
  I don't think I need a person
  I don't think a supervisor is necessary
  i dont think i need to speak to anyone
  Who said I wanted a human?
  Who asked for an agent? Not me
  Why are you transferring me? I only asked the price
  Why would I want to talk to a rep?
  Why do you keep offering me an operator?
  Did I ask for a person? No
  Do I really have to speak to someone? I'd prefer not to
  Must I talk to an agent or can you do it?
  I'd rather not talk to a person
  I'd rather not speak to an agent
  I'd rather not be transferred
  I'd rather not call customer service
  I'd rather not involve a manager
  I'd rather not chat with staff
  I would rather not wait for a human
  id rather not talk to a rep
  rather not deal with an operator
  I'd prefer not to speak with a representative
  I prefer not to be put through
  I'd prefer no live agent
  I'd rather you didn't get a colleague
  I'd rather you didnt escalate
  I'd rather do it myself than talk to someone
  I'd rather use the app than speak to an adviser
  I'd rather read a guide than chat with a technician
  I want to avoid talking to a human
  I want to avoid calling an agent
  I'm trying to avoid customer service
  How do I avoid being transferred?
  Anything to avoid speaking to somebody
  Can I skip the agent and do it here?
  Skip the human, just send the label
  Can I bypass the call centre and cancel online?
  Can I return it without speaking to a person?
  Can I change my plan without an agent?
  Can you fix it without transferring me?
  Can we do this without a representative?
  How do I cancel without talking to a human being?
  I want to upgrade without having to chat with anyone
  I need to reset it without calling the support team
  Is it possible to book without an operator?
  Let's finish without getting a supervisor
  I'd like a refund without being put through to staff
  do it without a live agent pls
  without involving a manager, can the fee be removed?
  I got there without needing a specialist
  Sorted it without anybody's help
  Just tell me, instead of connecting me to someone
  Give me the steps instead of an adviser
  Send a link rather than a person
  Answer here so I don't have to talk to a rep
  Save me a call to customer service and tell me the balance
  Stop offering me an agent
  Stop offering live chat
  Stop trying to transfer me
  Stop asking if I want a human
  Stop connecting me to people
  Stop sending me to customer service
  Stop telling me to call the support team
  Stop suggesting a representative
  Stop passing me to someone else
  Stop escalating everything
  Stop the transfer
  Stop having your people ring me
  Quit pushing me to an operator
  quit offering a person, just answer
  You keep trying to hand me over and I don't want that
  Enough with the offers of an adviser
  Cancel the agent
  Cancel the live chat request
  Cancel my request for a human
  Cancel the handover
  Cancel the escalation
  Cancel my call with the specialist
  Cancel the technician, it's fixed
  Please cancel the request to speak to a manager
  I withdraw my request for a supervisor
  I take back asking for a person
  Undo the transfer
  Abort transfer
  Call off the representative
  Drop the escalation
  Remove me from the agent queue
  I'm leaving the queue for live support
  Disregard my request to talk to someone
  Ignore my message asking for staff
  Never mind the human
  Never mind about the operator
  nevermind the rep, found it
  nvm dont need an agent
  nvm no human
  Forget the manager
  Forget about transferring me
  Forget I asked for a person
  Forget the live agent, you do it
  Scratch the adviser, I'm fine
  Hold the transfer, it just went through
  Wait, don't connect me yet
  Actually no agent
  Actually I don't need a person
  Actually, don't put me through
  On second thought, no representative
  Changed my mind about the supervisor, leave it
  I asked for a human but I don't need one now
  I wanted an agent earlier but it's solved
  I was going to ask for a manager but you fixed it
  I thought I needed a specialist, turns out I don't
  I was about to call customer service, then it arrived
  I said operator but I meant the opening times
  I typed human by mistake
  I no longer need an agent
  I no longer want to talk to a person
  I no longer require a callback from staff
  no longer need live support
  The representative is no longer needed
  I don't need to speak to someone anymore
  dont need the advisor any more
  Tell the agent not to bother
  Tell your colleague I'm all set
  Let the technician know he doesn't need to call
  No thanks to the live agent
  No thank you, no transfer
  I'll pass on the human
  I'll pass on speaking to an associate
  I'll skip the consultant
  I'm fine without an operator
  I'm okay without talking to anyone
  I can do without a manager
  Agent? No thanks.
  A human? No, you're fine
  Talk to a person? Not today
  Transfer me? Please don't
  Live chat? nah
  Supervisor, no. Refund, yes.
  Maybe an agent later, not now
  Not now with the representative
  Keep the staff out of this
  Leave your manager out of it
  Spare me the call with an adviser
  I want the bot
  I want to talk to the bot
  I want to chat with the assistant, not an agent
  I'd rather talk to you
  I'd rather talk to the bot than a person
  I prefer the bot to a human
  I prefer the automated chat
  I'd like to stay with the virtual assistant
  Can I go back to the bot?
  Transfer me back to the chatbot
  Put me back with the AI
  Give me the bot again
  Let me speak to the robot
  Not a person but the bot, please
  not a human, just you
  bot please, no agent
  chatbot is fine
  You'll do, no need for staff
  You're better than an agent
  You're faster than customer service
  I like that I don't have to talk to people
  I'm too shy to speak to a real person
  Talking to a human makes me anxious, so let's do it here
  I don't mind that you're not a person
  I don't care if you're a bot, just find my order
  Bot or human, doesn't matter, what's my balance?
  I'm happy to carry on without a rep
  I came here so I wouldn't have to call anyone
  I want an answer, not an agent
  I need a refund, not a representative
  I need the link, not a live person
  I want a tracking number, not a transfer
  I don't need a person, I need my password
  i dont want a manager i want my parcel
  The agent said it would ship Friday
  The agent told me to wait two days
  An agent sent me a form
  The live agent promised free delivery
  A live person confirmed it this morning
  A real person told me it was covered
  An actual person checked and said it's fine
  A human being looked at it last week
  A human already approved the return
  The human I spoke to gave me a code
  Your rep promised a refund
  The rep said to restart the modem
  A representative emailed me the contract
  Your representative changed my tariff
  The operator told me to dial 150
  An operator took my payment yesterday
  The advisor set up a payment plan
  My adviser sent over the figures
  The specialist asked for photos
  A specialist reviewed my claim
  The supervisor gave me a ten pound credit
  A supervisor said the fee was a mistake
  The manager offered us a free night
  Your manager wrote to apologise
  Staff said the kitchen closes at ten
  A staff member put it aside for me
  A member of staff took my details
  An employee showed me the display model
  One of your employees lent me a charger
  Your colleague sent the wrong link
  A colleague of yours updated my address
  Someone told me it takes five days
  Someone from your team called earlier
  Somebody said there's a student rate
  Somebody at the desk printed it for me
  Customer service said to use this chat
  Customer service refunded half
  The support team closed my ticket
  Your support team sent a patch
  Live support reset it last night
  Live chat told me to send a picture
  The technician replaced the cable
  A technician said the line is fine
  The associate in store ordered it for me
  An associate scanned my coupon
  The consultant quoted me four hundred
  Your consultant explained the fees
  Your people installed it in March
  Your people sent me two invoices
  the agent didnt mention a deposit
  the rep never sent the email
  The adviser didn't say which form
  Nobody told me about the surcharge
  No one mentioned a minimum term
  The manager wasn't in when I visited
  I spoke to an agent yesterday
  I spoke with a representative on Monday about the bill
  I spoke to a real person and she fixed it
  I spoke to your manager last month
  I talked to a supervisor already
  I talked with a technician who ran a test
  I talked to somebody in the shop
  I chatted with a live agent earlier today
  I chatted to an associate about sizes
  I've spoken to customer service and have a case number
  I've already talked to a human about that part
  I have been speaking with an adviser by email
  I was talking to a rep when I placed the order
  I was speaking to staff at the gate
  I was connected to an operator who took the booking
  I was transferred to a specialist and he sorted it
  I was put through to a manager on Friday
  I was handed over to a colleague who finished the order
  I was passed to a consultant last time
  I got an agent on the phone and cancelled
  I got hold of someone in the end
  I reached a live person at the weekend
  I called the support team this morning
  I rang and spoke to an employee called Dee
  I needed a technician last winter
  I wanted to speak to a manager back then
  I asked for a supervisor last time and got a discount
  I had to talk to an agent to activate it
  I managed to speak to someone, all good
  They connected me to a human and it's done
  They transferred me to billing, who fixed the date
  She put me through to her supervisor, who agreed
  He escalated it to a manager for me
  It got escalated to a specialist on the ninth
  The bot handed me over to staff last week
  spoke to a rep, he said its on the way
  talked to an agent n she said 3 days
  already chatted w support team
  just got off the phone with an advisor
  After talking to an agent I upgraded
  Since speaking to your colleague I've found the receipt
  Before I spoke to the operator I'd already paid
  When I talked to a person they said it was in stock
  Last time I used live chat they sent a voucher
  Following my chat with a representative, here's the serial number
  As discussed with your adviser, I'm returning the lamp
  As the agent requested, I've attached my ID
  Per the supervisor, shipping should be free
  The person I talked to said to quote 8821
  The agent I spoke with was going to send a label, has it been sent?
  The rep told me I could change the date online, where is that?
  A manager promised me a credit, when will it show?
  The technician left a card with a code, where do I enter it?
  Someone said my order was delayed, what's the new date?
  Your staff said it's refundable, is that right?
  Customer service gave me a reference, can you check its status?
  An adviser mentioned a cheaper plan, which one is it?
  The operator said to text STOP, to which number?
  What did the agent write on my ticket?
  Has the supervisor approved it yet?
  Did the technician file his report?
  Did someone pick up my return?
  Has anybody processed my form?
  Can I get a copy of my chat with the agent?
  Send me the transcript from live chat
  I need the email the representative sent
  Give me the reference the adviser created
  I want the discount the manager promised
  Get me the quote your consultant prepared
  An agent will call me tomorrow, so that's covered
  A rep is going to email the details
  The representative will send a new card
  A technician will come on Thursday
  The technician is coming at two, should I unplug anything?
  A specialist will review it within a week, they said
  The supervisor is going to sign it off tonight
  The manager will be in touch, apparently
  Someone will collect it on Monday
  Somebody is coming to read the meter
  Your colleague will ring me at four, I just need the invoice meanwhile
  The support team will update me by Friday
  Customer service is sending a replacement
  An adviser is already calling me later
  Staff will meet us at arrivals
  An associate will bring it to the car
  The consultant is due to visit next week
  Your people are fitting it tomorrow
  They said a human will check the photos
  I'm told an operator will confirm by text
  I'm speaking to an advisor on Friday, what should I bring?
  I'll talk to the staff when I get there
  I'll ask someone in the shop
  I'll speak to the technician when he arrives
  I'm going to see the manager in person next week
  I'm already on the phone with an agent, just need my order number
  I have a call booked with a specialist, what documents do I need?
  If I need a human I'll say so
  If I need an agent later I'll ask
  If I wanted a person I would have phoned
  If it fails again I may talk to a technician
  If it's not here by Friday I'll contact customer service
  If that doesn't work I might need a rep, but let me try
  If I had spoken to an adviser I'd have picked the other plan
  If someone calls, will it show as your number?
  If an agent changes my plan, do I get an email?
  If a manager approves it, how long does the refund take?
  Should I ever need a supervisor I'll let you know
  I might want live support one day but not today
  I may speak to someone next month when the contract ends
  I would have asked for an operator if you hadn't solved it
  I could call a representative but this is easier
  Suppose a technician damages the wall, who pays?
  In case staff ask, which ID do I show?
  Unless it breaks again I won't need anybody
  Hopefully I won't have to talk to a human
  I hope I never need to call your support team
  Normally I'd ask for a real person, but you're doing fine
  Most people would want a manager, I just want the money back
  I nearly asked to be transferred, glad I didn't
  Let me try that first before getting an agent
  Thanks to the agent who helped me
  Thank the representative for me
  Please pass my thanks to your colleague
  Pass on my compliments to the staff
  Give my regards to the support team
  Give the technician five stars
  Give that rep a raise
  Tell the manager we loved the meal
  Tell your people thank you
  I want to thank the operator from last night
  I want to leave a good review for an associate
  I'd like to praise an employee at your Bristol shop
  I'd like to say the adviser was excellent
  The live agent was really kind
  Your live support is excellent
  Live chat was quick yesterday
  Great customer service
  Excellent customer service as always
  The supervisor handled it beautifully
  Your specialist knew her stuff
  The consultant was worth every penny
  What a lovely human being your driver is
  It was great to talk to a real person last week
  I enjoyed speaking with your representative
  Thanks for connecting me earlier, they solved it
  Thanks for transferring me yesterday, all sorted
  Thanks for escalating it, the refund came
  Someone on your team deserves a medal
  Everyone I spoke to was helpful
  The agent was rude
  Your staff ignored us all evening
  The technician left mud on the carpet
  That rep had no clue
  Your customer service is slow
  I'm a manager
  I am the office manager here
  I'm a store manager and need a VAT invoice
  I'm a supervisor at a warehouse, do you sell gloves in bulk?
  I work as a call centre agent
  I'm an insurance agent looking for a laptop
  I'm a real estate agent and need business cards
  I'm a sales rep and drive a lot, which tyres last?
  I'm a union representative booking a hall
  I'm a crane operator, does the policy cover my job?
  I'm a financial adviser and need the fund factsheet
  I'm an IT specialist so you can skip the basics
  I'm a lab technician ordering pipettes
  I'm a research associate, is there academic pricing?
  I'm a consultant and bill by the hour
  I'm an employee, how do I see my payslip?
  I'm a staff member at the university
  As a former employee do I keep my discount?
  I run a support team of six and need more licences
  I used to be a customer service representative
  My job title is account manager
  Change my title to senior consultant
  Occupation: machine operator
  I just got promoted to supervisor
  I'm a real person, why does it say I'm a bot?
  I'm a human being, I make typos
  I'm the only person on the account
  I'm someone who travels a lot
  My supervisor wants a quote first
  My manager asked me to get a receipt
  I need my manager to approve the purchase
  I need to talk to my manager about the budget
  I want to speak with my colleague before I confirm
  Let me talk to my wife
  Let me check with someone at home
  I have to speak to my landlord
  I need to call my doctor afterwards
  I'll chat with my team and order tomorrow
  I need to ask my tax adviser
  My staff need new uniforms
  My employee lost her fuel card
  My associate will sign for it
  My agent booked the flights
  Our technician installed it himself
  Our rep needs a second login
  Send the invoice to my colleague
  Forward the tickets to my manager
  Give my assistant access
  Transfer the licence to another employee
  Transfer my booking to someone else
  Transfer the lease to another person
  Transfer 200 to my brother
  transfer money to someone
  I want to transfer money to a person in Spain
  I need to transfer funds
  I want to make a transfer
  Can you transfer forty dollars to Maya?
  Please transfer it to checking
  Make a transfer to my landlord
  Send money to somebody
  Send fifty to my colleague
  Request money from someone
  I need to get money to a friend today
  Can I be paid by transfer?
  My transfer is pending
  Why was my transfer declined?
  Cancel the transfer to my savings
  Has the money been transferred?
  Transfer me to the annual plan
  Can I be transferred to an earlier flight?
  Transfer my prescription to another pharmacy
  Transfer my service to the new address
  Transfer the call to my tablet
  Transfer my contacts over
  I want a private transfer to the resort
  transfer limit
  international transfer
  Connect me to the VPN
  Connect me to the internet
  Connect my phone to the car
  Connect to the kitchen speaker
  Connect the camera to my laptop
  Connect my bank account
  Can you connect my headphones?
  I need to connect a second monitor
  I want to connect with friends in the game
  Help me connect the soundbar
  How do I get connected at the new flat?
  When will I be connected to fibre?
  It won't let me connect
  Is there a connection in Denver?
  Put it through on my other card
  Put the refund through please
  Put the cable through which hole?
  Put me through to the next level of the course
  Put me in an aisle seat
  Put me on the earlier bus
  Put someone else's name on the ticket
  Put on some jazz
  Has my payment gone through?
  Talk me through the return
  Talk me through the charges
  Could you talk me through pairing it?
  Walk me through it
  Take me through the options
  Take me to my basket
  Get me through checkout
  Get me a taxi
  Get me a ticket for tonight
  Get me the cheapest flight
  Get me directions
  Get me something vegetarian
  Get me out of this contract
  Get me past the login screen
  Give me someone's review of it
  Give me another option
  Give me a minute
  Give me the total
  Give me a real answer
  Give me an actual date
  Hand wash or machine wash?
  Do I hand over my old phone to the courier?
  Who do I hand the keys to?
  Can I pass my ticket to somebody?
  I need a day pass
  Pass the savings on to customers
  Did I pass the credit check?
  How do I reach the hotel from the airport?
  I've reached my data limit
  Will it reach me by Friday?
  I can't reach the website
  How do I reach gold status?
  The leak has escalated, is it covered?
  How do I set escalation rules in my helpdesk?
  What is privilege escalation?
  Call it Holiday Fund
  Call my mum
  Call Dad on speaker
  Call the restaurant for me
  I want to call abroad
  I need to make a conference call
  Can I call Ireland for free?
  Someone keeps calling me from a hidden number
  How do I block someone?
  How do I add someone to the call?
  Can I talk and browse at the same time?
  Can two people talk on the intercom?
  I want to chat about my options
  I need to talk about the late fee
  Can I speak to it to set timers?
  I want to learn to speak Italian
  Speak slower
  Speak up
  Let's talk prices
  Can we chat?
  Can I talk to you?
  I need to speak to you about my order
  Delete my chat history
  How do I start a group chat?
  Mute the chat
  Switch me to paperless
  Switch to Spanish
  Skip this song
  Skip next month's box
  I want a movie directed by someone like Nolan
  Who's the director of that film?
  Find a film by the same director
  Find me a thriller with a secret agent
  I want to watch The Operator
  Play The Night Manager
  Is Being Human available to stream?
  Rent the one about an FBI agent
  Any movie with somebody funny in it
  Something starring someone else
  I want a documentary about a real person
  Is it based on an actual person?
  Play something by somebody else
  Play music by someone new
  Play Somebody to Love
  Play Someone Like You
  Play Smooth Operator
  Put on Human Nature
  I want songs by the Human League
  Play anyone but him
  Play the live version
  I'd like an album by someone from Ireland
  Who sings this?
  Can I get a book by somebody similar?
  Find me someone else
  Is there someone else nearby with better ratings?
  Show me somebody else on the list
  Anyone else in that area?
  Can you find another one, someone closer?
  Not that dentist, find someone else
  I don't like that stylist, is there anybody else?
  Who else is there in Oakland?
  Any other doctors?
  Suggest someone cheaper
  I want someone who does balayage
  I need someone who takes my insurance
  I'd like somebody with weekend appointments
  Is anyone available for a haircut at three?
  Is someone free for a massage on Sunday?
  Book me with anyone at the salon
  Book me in with the same person as my last trim
  I need a person to cut my hair
  I want to see a specialist about my knee
  Find me an ear specialist
  I need a heart specialist in Leeds
  Get me an appointment with a dermatologist
  I need a referral to a consultant
  I want to see a doctor
  I need to talk to a therapist, find one in Austin
  I'd like to speak to a psychologist near me
  Find a counsellor I can talk to weekly
  I need a family doctor
  Find me a stylist
  I want a nail technician near the station
  Book a lash technician for Friday
  Find a mortgage adviser in my town
  List tax consultants nearby
  Find a travel agent on the high street
  Search for a property manager in Tampa
  I need a letting agent to rent out my flat
  Recommend a tour operator for Iceland
  I need somebody to walk my dog
  Find someone to mow the lawn
  I want a cleaner, someone local
  Can you find anyone who repairs watches?
  That doctor sounds good, book him
  She'll do, what's her address?
  What's the stylist's phone number?
  Give me the number of the clinic
  Is that person a paediatrician?
  Make it human-readable
  I want human-readable dates
  Give me a human friendly summary
  Is it human grade dog food?
  I need a model of the human skeleton
  Do you stock human growth charts?
  How old is my cat in human years?
  Is it toxic to humans?
  Where do I send the human resources form?
  The page says confirm you are human
  human verification failed
  human hair extensions
  human error
  I want tickets to a live show
  Find live music near me
  Any live events this weekend?
  I need live football on my package
  Give me live traffic
  Get me live departures
  Is the match live?
  I want to see them live
  Is it a live performance or a recording?
  Do you sell live bait?
  Which wire is live?
  I need the live API key
  Switch me to live mode
  Turn on live captions
  Where does this person live?
  live concert
  live updates
  live location
  A table for one person
  Table for one, please
  I need a ticket for one person
  I want a room for a single person
  Just one person
  one person
  1 person
  for a person and a dog
  It's for one person only
  Only me, so one person
  Make it two people
  Three people at seven
  Get me a seat for one person on the 9:15
  Book a cab for one person
  I need a bus ticket, one person, to Fresno
  Can I add a person?
  Remove a person from the booking
  Is the fare for each person?
  What's the baggage limit per person?
  Can another person use my pass?
  I want to collect in person
  I'd like an in-person class
  Do I have to go in person?
  I need a four person cabin
  Is it suitable for a tall person?
  I'm buying for an elderly person
  Can someone come with me as a carer?
  Can somebody else sign?
  Can anyone join the class?
  Can anybody see my profile?
  Is anyone allowed in the lounge?
  Is there anyone under 18 rule at the spa?
  Will someone need to let the fitter in?
  Is there a person limit on the room?
  I want to add someone to my account
  I need to remove somebody from my plan
  I want to gift it to someone
  I need to share my location with somebody
  Someone hit my car
  Someone changed my password
  Somebody took my bag
  I think someone is using my wifi
  I paid the wrong person
  I got a message meant for someone else
  Does anyone make this in green?
  I need an agent for rinsing the dishwasher
  I want a thickening agent
  Get me the latest agent version
  The agent is using too much memory
  Restart the build agent
  Connect the agent to the server
  How do I build an AI agent with your API?
  Add an agent to my team plan
  Deactivate an agent account
  The live chat plugin slows my shop down
  How much is your live chat software?
  Change the colour of my live chat button
  How can my reps transfer chats to each other?
  Can my staff share one login?
  I need a staff rota template
  I want a walking staff
  Where's the staff canteen?
  I need my employee number
  Give me the employee handbook
  employee benefits
  I want a password manager
  I need a manager login
  Connect to the tag manager
  Open the device manager
  Do you sell Football Manager?
  Is the manager's special still on?
  Reset the supervisor PIN on the till
  The supervisor process keeps crashing
  I need an operator licence
  What does the ternary operator do?
  Transfer my number from another operator
  Which operator runs the night bus?
  I need a garage door operator
  Give me a representative example of the loan
  I want a representative sample
  Who is my local representative in parliament?
  I need a rep counter on my watch
  How many reps per set?
  Is it rated on Trip Advisor?
  What does the robo-advisor charge?
  Open the size advisor
  Do I need specialist tools?
  I want specialist insurance for my cello
  Associate this card with my account
  I need to associate a new email
  Is an associate degree enough to apply?
  What's the technician visit fee?
  What does a consultant appointment cost?
  I'm writing a CV for a customer service job
  Are you hiring advisers?
  Where are your staff based?
  Are your employees paid a living wage?
  Do your technicians carry ID?
  Do agents work on commission?
  Will your staff ever ask for my PIN?
  Are calls with representatives recorded?
  Does the support team see my files?
  Who supports that football team?
  I need support stockings
  Does it support two screens?
  I want the support bracket
  I want a refund
  I want to cancel
  I want a different colour
  I want to change my address
  I need a receipt
  I need a bigger size
  I need to reach my saved items
  I need this escalator part number
  Can I get a copy of my bill?
  Can I have an extension?
  Could I possibly move my delivery?
  May I have the wifi password?
  Would you mind resending the code?
  Any chance of a late checkout?
  Is there a way to pause my plan?
  Is there a real difference between the two?
  Is a cot available?
  Are there any seats left?
  Isn't there a faster option?
  Can't I just pay by card?
  Won't you let me change the date?
  Why won't it let me check out?
  Why can't I get a signal?
  Don't you have it in black?
  How do I get out of full screen?
  Let me think
  Let me see the menu
  Yes please do that
  Yes, go ahead and book it
  No, I want the other one
  Actually I do want the insurance
  Changed my mind, make it Tuesday
  Stupid app, give me my refund
  Useless, just tell me where my order is
  This bot is slow but okay
  dumb robot, I said Thursday
  i dont ned a humen
  no agnet pls
  dont tranfer me
  dont conect me to anyone
  i dont want a representitive
  no need for a manger
  didnt ask for an operater
  the advsor said its fine
  ur collegue sent it already
  somone told me its free
  spoke to custmer service yday
  the tecnician came today
  superviser already aproved it
  i wana tranfer money
  conect my speeker
  tabel for one persn
  no want agent, you help me
  I no need person
  not need talk with operator
  agent already say me the price
  kindly do not transfer to executive
  I ordered the desk in April and an agent told me it would come in two boxes, but only one has arrived, so where is the other?
  I don't want to speak to a person about this, I just need to know whether the blue jacket comes back in stock before winter
  My flight moved by an hour and, no, I don't need an agent, I only want to check that my seat is still the same
  The heating came back on by itself this morning and everything seems normal, so there's no need to put me through to anyone
  We talked to a manager at the hotel who said breakfast would be taken off the bill, and I'd like to see the updated total
  I've been on the phone to people all day and the last thing I want is another human, so please just send me the form
  Your technician was here for an hour and did a tidy job, I only wondered which of the two networks I should join
  I'm the operations manager for a small charity and we need twelve headsets delivered before the end of the month
  My colleague usually talks to your rep about these orders but she's away, so can you show me what we bought last time?
  I know I asked to speak to someone a minute ago, but I've found the setting, so please cancel that
  Someone from customer service rang to say the part is in, and I want to know what time the shop closes
  I need to transfer the deposit to my solicitor today and the app says I've hit a limit, how do I raise it?
  It's a surprise for someone special, one person only, so please leave the price off the packing slip
  If the new cable doesn't help I suppose I'll talk to a technician next week, but first tell me which one to buy
  The adviser I spoke to was very patient and said I could upload the letter here whenever it came
  Before you offer me a live agent, I don't want one, I'm at work and can only type
  no real person needed
  no specialist
  no technician thanks
  no associate required
  no consultant please
  no colleague, just you
  no handover please
  not the manager
  not an operator
  not staff
  without agent
  without a person
  cancel agent
  cancel transfer
  cancel callback
  stop transfer
  bot only
  stay here
  no one thanks
  nobody, thanks
  dont bother anyone
  dont involve staff
  dont fetch a manager
  dont send a technician
  dont need a specialist
  dont need a consultant
  dont want an employee
  dont want to chat to an adviser
  dont wanna speak to ur manager
  dont think i want an operator
  didnt want a supervisor
  didnt want to be put through
  didnt ask to escalate
  didnt call for an associate
  wont need a rep
  wouldnt want a live agent
  shouldnt need a person for this
  isnt worth getting a manager
  doesnt need a human
  It doesn't need a specialist
  This doesn't require an agent
  This doesn't have to go to a supervisor
  It needn't be a real person
  It doesn't have to be a human, you can tell me
  Nobody has to call me
  Neither an agent nor a callback, thanks
  I need no operator
  I want no contact from your staff
  I want nothing to do with your call centre
  There's no point talking to a rep
  There's no point in transferring me
  No use getting a manager now
  No sense putting me through for this
  No reason to speak to anyone
  It's too minor for a supervisor
  It's too late at night to talk to someone, just log it
  I can't talk to anyone right now, I'm in a meeting, so just text it
  I can't take a call so don't get an agent
  I haven't got time to chat with a representative
  I'm not in the mood to talk to a person
  I don't feel like speaking to an adviser
  I don't fancy talking to staff
  I don't care to be connected
  I don't like talking to agents
  I hate being transferred
  I hate talking to customer service
  I dislike live chat, email me the form
  I'm tired of talking to reps, you do it
  I'm done with agents, just give me the link
  No more humans, please
  No more transfers
  Please no more calls from your people
  I've had enough of speaking to managers, just process it
  I don't want to have to talk to somebody
  I don't want to end up with an operator
  I don't want to go through an agent
  I don't want to wait for a live person
  I don't want to deal with a human
  I don't want to bother a specialist
  I don't want to explain it to another person
  I don't want anyone to contact me
  I don't want it escalated to anybody
  I don't need help from a person
  I don't need assistance from staff
  I don't need to get hold of anyone
  I don't need to reach the support team
  I don't need a call from a manager
  I don't need you to find me a human
  I don't expect to speak to a supervisor
  I'm not saying I want an agent
  I'm not demanding a manager
  I'm not after a live chat
  That wasn't a request for a human
  That doesn't mean transfer me
  I didn't mean put me through
  I only mentioned the agent, I don't want one
  When I said person I meant the recipient
  By manager I meant my own boss
  By transfer I meant the payment
  I meant the travel agent, not one of yours
  Sorry, I hit the live agent button by accident
  My toddler typed operator, ignore it
  Wrong button, no representative
  Please don't get anybody, I'm only browsing
  Whatever you do, don't transfer me
  Just don't connect me to a person
  Try again before you hand me over
  Don't give up and pass me to an agent
  Don't go and get a supervisor
  Don't bother connecting me to live support
  Don't worry about getting a human
  Don't worry about the callback
  Please refrain from transferring me
  Kindly do not escalate to your manager
  Avoid putting me through to an operator
  Keep me away from the call centre
  Keep it in this chat, no people
  Let's leave the adviser for another day
  Let's not escalate
  Let's not get an agent yet
  lets not involve anyone
  We don't need a representative
  We won't be needing the consultant
  We no longer want to speak to the manager
  My mum doesn't want to talk to a person
  He doesn't need an agent
  Problem solved, no human needed
  It's working, so no technician
  Found it, cancel the rep
  All sorted, don't put me through
  That answers it, no need for anybody
  You've answered it so I won't need staff
  Great, now I don't have to call an agent
  Good, that saves me talking to someone
  Thanks, I can skip customer service then
  No thanks, I'll manage without the specialist
  I'm alright, leave the operator
  It can wait, don't get your colleague
  Take me off the callback list
  Close my request for an adviser
  Delete the ticket asking for a supervisor
  End the live chat request
  I've stopped waiting for the agent, just tell me the fee
  Is there a self-service way, no agent?
  Where can I do it myself instead of calling someone?
  Can the bot do it so I needn't speak to staff?
  Can I get the code without anyone phoning me?
  How do I get a refund without contacting customer service?
  Any way to switch plans and not talk to a rep?
  An agent helped me with this before
  An agent opened the account for me
  An agent called me this morning
  An operator explained the roaming rules
  An adviser has already replied
  A supervisor phoned and apologised
  A manager came over and replaced the dish
  A specialist wrote back with the results
  A representative visited our office
  A live agent cancelled it for me
  A real person answered straight away last time
  A human replied to my email
  A person from your company knocked on the door
  A staff member carried it to the car
  A consultant measured the windows
  A technician tested the socket
  Someone already helped me
  Someone called me back, thanks
  Somebody got back to me yesterday
  Somebody from support fixed the typo
  The agent put me through to the hotel
  The agent transferred my balance
  The rep connected my new SIM
  The operator gave me a case number
  The manager spoke to the chef
  The supervisor talked me through it
  The adviser wanted my date of birth
  The specialist needs my serial number, where is it?
  The technician needs access to the loft
  The agent wants a photo of the label
  The representative asked me to come back here
  The associate passed me a leaflet
  The employee handed over the wrong bag
  The consultant chatted with us for an hour
  The support team reached out on Tuesday
  Your people called about the renewal
  Your agent got me a better rate
  Your colleague escalated it already
  Your manager gave me her card
  Your staff put a note on the booking
  Customer service connected the two accounts
  Customer service told me to wait for the letter
  Live support said it's a known bug
  The live chat agent sent a link that expired
  agent said its been refunded
  rep told me to check here
  manager said ok
  advisor said no fee
  operator confirmed it
  staff said to ask online about sizes
  someone said ten days
  tech came and went, all fine
  I did speak to a person about it
  I did talk to an agent, yes
  Yes, I spoke with someone
  Yes, a representative called
  No, I haven't spoken to anybody, I ordered online
  I never talked to an agent, I used the app
  I remember speaking to a supervisor in May
  I used to talk to the same adviser every year
  I usually speak to the staff in the branch
  I had a chat with a specialist and chose the silver plan
  I had a word with the manager at the time
  I had a call with your consultant on Wednesday
  I met one of your reps at a trade show
  I heard from an employee that a sale is coming
  I got an email from a live agent
  I received a letter from your manager
  I have a note from the technician
  I have the agent's name if that helps
  We spoke to an operator before boarding
  We talked to your people at the showroom
  My husband spoke to a representative about it
  My daughter chatted with an agent for me
  She talked to customer service last week
  He got through to a real person on Sunday
  Having spoken to an adviser, I'd like to renew
  Thanks to the chat with your rep I know which to buy
  It was a human who took the order
  It was your supervisor who suggested it
  Was the agent right about the deadline?
  Is what the rep said about fees true?
  What was the name of the adviser I spoke to?
  When did I last speak to an agent?
  Why did the technician change the password?
  Where did your colleague send the voucher?
  How much did the manager refund?
  Which plan did the consultant put me on?
  What time is the technician arriving?
  Can I reschedule the technician's visit?
  Will the technician bring a ladder?
  Will someone text before delivery?
  Will staff help carry it upstairs?
  The agent will send it once I pay
  The operator is going to reset it overnight
  The adviser said she will phone on Monday
  The rep said someone would email me
  The manager said he'd talk to the driver
  They told me a supervisor will look at it, I'm happy with that
  A person will be there to meet the van
  An employee will drop it off
  Somebody will be home after five
  Someone from my office will pick it up
  My manager will call you next week
  I'll get a colleague to try on her laptop
  I'll get someone to help me lift it
  I'll have my assistant send it
  I will speak to an agent at the airport
  I'll call customer service myself some other time
  I plan to talk to my adviser after the holidays
  Tomorrow I'm meeting a specialist, so move my delivery
  If a rep rings I'll tell them it's fixed
  If I get stuck I'll ask for a person, carry on
  If I ever want an operator I know how
  If I spoke to a manager they'd say the same, so fine
  If it were serious I'd want a human, but it isn't
  Had I wanted a supervisor I'd have said
  Even a real person couldn't have been quicker
  A human would have said the same thing
  An agent would just read me this page anyway
  I'd only need a technician if the light went red
  Maybe someday I'll need live support
  I was tempted to escalate but it's fine
  Big thanks to your live agent Jo
  Hats off to the support team
  Bless the person who found my wallet
  Credit to the supervisor for sorting it
  Your advisers are always lovely
  Your people did a fine job
  The operator deserves a bonus
  Say thanks to the specialist from me
  Let the manager know the room was spotless
  Please tell the associate she was right
  Grateful to the staff member who stayed late
  I loved talking to your consultant
  I'm the agent for the landlord
  I'm the operator of a small ferry
  I'm the supervisor on this site
  I'm the manager, so the card is in my name
  I'm a customer service adviser myself
  I'm a live chat agent at another firm
  I'm a pharmacy technician on nights
  I'm a sales associate and need comfy shoes
  I am a marketing specialist
  I'm support staff at a school
  im a rep for a drinks brand
  im the person who placed the order
  Speaking as a manager, the reports are handy
  I work for a tour operator
  I manage a team of agents
  I talk to people all day so I need a good headset
  I speak to customers on this line
  My son wants to be a technician
  My wife is a consultant at the hospital
  My sister is an employee there
  Put manager as my occupation
  I need a gift for my supervisor
  I want a leaving card for a colleague
  Get me a mug for my manager
  I need lanyards for staff
  I want lunch delivered for the support team
  Book a room for our consultant
  I need a flight for an employee
  Get a parking pass for my associate
  Connect my colleague to the shared drive
  Give my manager permission to view invoices
  Pass the admin role to someone else
  Hand the account over to my business partner
  Put my colleague on the same flight
  Can my representative act for me?
  Can my employee collect the order?
  Can I speak to my doctor through the app?
  Can I chat with my driver?
  How do I message my host?
  Can I call the courier from the tracking page?
  I want to talk to my kids on the tablet
  I want to chat with friends while playing
  I need to reach my daughter's school
  I need to speak to my bank first
  I want to talk to my neighbour before ordering the fence
  Remind me to call my manager
  Remind me to speak to the estate agent
  Set an alarm for my chat with the supervisor
  Text someone that I'm late
  Add talk to adviser to my calendar
  Draft a note to my staff
  Transfer a hundred to Amir
  Transfer cash to somebody in my contacts
  Transfer the money to a different person
  Transfer it privately
  Transfer from savings please
  I'd like to transfer some money to a colleague
  I need to send a transfer to my agent
  Help me transfer my pension
  Can you transfer my credit to the new SIM?
  Could you transfer the booking to June?
  Please transfer my membership to the city gym
  Go ahead with the transfer of 80 pounds
  Yes, make the transfer from checking
  I want to pay a person back
  Pay someone
  Ask somebody for twenty dollars through the app
  Split the bill with another person
  How many transfers are on that route?
  I want a direct bus with no transfer
  Is the transfer to the terminal free?
  I need heat transfer vinyl
  Connect me to the guest network
  Connect me to a closer server
  Connect me to my smart TV
  Connect with Bluetooth
  Can you connect it to the living room?
  Could you connect my email?
  Please connect the gas on the first
  I'd like to be connected by the weekend
  I can't get connected
  Why won't my earbuds connect?
  Put it through as a gift
  Put me through the eligibility check
  Put the music through the bedroom speaker
  Pass it to the bedroom TV
  Send me to the payment screen
  Switch me over to prepaid
  Move me up to the premium tier
  Route me to the nearest branch
  Direct me to the car park
  Refer a friend
  Talk me through the warranty
  Can you speak the directions aloud?
  Chat later
  talk soon
  I need a walkie talkie
  I want tickets for a talk on Thursday
  Who's speaking at the event?
  Is there a talk show on tonight?
  I want a film from a different director
  Something directed by someone French
  Find a movie by somebody like Spielberg
  Any film with someone from that cast?
  I'd like a comedy with real people, not animation
  I want a live action movie
  Show me The Station Agent
  Is The Consultant on tonight?
  Two tickets for The Specialist
  Search for The Human Stain
  I want to hear someone else
  I'd like some music by anybody upbeat
  Get me a song by someone from the eighties
  Can I have a track by somebody different?
  Play a live album
  Play Talk Talk
  Play Call Me
  Play Anyone by that singer I liked
  I want an audiobook read by a real person
  Can you find someone else?
  Do you have anybody else on the list?
  Is there anyone closer to downtown?
  Is there somebody with more reviews?
  How about someone in Berkeley?
  What about someone else at that clinic?
  Find me another person who does braids
  I'd prefer someone female for the massage
  I'd like a different therapist
  I want another dentist
  Show me other stylists
  Anyone cheaper?
  Someone nearer, please
  No, find someone else in San Jose
  Look for somebody who treats children
  I need someone to do my nails
  I need someone to look at my teeth
  I want somebody to colour my hair
  I need to see someone about my eyes
  I'm looking for someone to teach piano
  Help me find a specialist for allergies
  Can you find a skin specialist nearby?
  I need a general practitioner
  Get me a gynaecologist in Fremont
  I want to talk to a psychiatrist, who's near Napa?
  I need a marriage counsellor to speak with
  Search for a barber
  Book an appointment with that person
  Schedule a visit with the property manager for the flat
  Is the stylist available at noon?
  Is the doctor free on Monday?
  Is that salon staffed on Sundays?
  Find a careers adviser in Bath
  Find a boiler technician in my postcode
  I need a removals person for Saturday
  I want a live band for the party
  Get me tickets to live comedy
  I want to watch it live
  I need a live feed from the doorbell
  Can I get live prices?
  Is there a live map of the buses?
  Is the offer still live?
  Make my listing live
  Are there live classes?
  I want a live Christmas tree
  I need real time alerts
  I want real wood
  Give me the actual dimensions
  I need an actual invoice, not a quote
  A ticket for a single person
  A reservation for one person at eight
  I want a table for one person outside
  Can I get a room for one person?
  I need one seat, one person
  Just a person, no luggage
  Only one person is travelling
  It'll be one person
  for 1 person please
  Yes, one person
  No, just one person
  Change it to one person
  one more person
  per person
  two persons
  party of one
  Four people, one of them a child
  Is there space for another person?
  Can one person carry it?
  Does it feed more than one person?
  I need a meal kit for one person
  Can I speak at the meeting as a shareholder?
  Is the human figure to scale?
  I need a human sized dog bed
  I want the human translation package
  Is the date in a human readable format?
  What's your policy on human trafficking?
  Do you have a course in human biology?
  Human Design chart book
  secret agent
  travel agent
  estate agent
  cleaning agent
  agent version
  operator manual
  mobile operator
  task manager
  file manager
  store manager vacancy
  staff discount
  employee ID
  representative APR
  associate membership
  specialist equipment
  consultant fees
  technician jobs
  supervisor training course
  customer service award
  support bra
  money transfer
  bank transfer
  airport transfer
  transfer fee
  connect wifi
  call history
  call charges
  talk time
  chat history
  live scores
  contact person field
  someone else's order
  I need my order
  I want my money
  I need a new password
  I want to speak my mind in the survey
  Get me the manual
  Give me the returns label
  Let me pay now
  Let me try again
  Can I have the other flavour?
  Can you get it here sooner?
  Can you check for me?
  Could you look at my account?
  Is there a shop near me?
  Is there anything else I need?
  Are there any offers?
  Is delivery available today?
  Who delivers my parcel?
  Who makes this kettle?
  How do I get a new SIM?
  How do I reach the settings page?
  How do I skip the intro?
  How do I get past the paywall with my subscription?
  Skip the ads
  Bypass the hub and plug it straight in?
  I don't want the blue one, I want the red
  I don't need a manual, I need the part
  Not a refund but an exchange
  No, I want Thursday
  I'd rather have store credit
  I'd prefer a morning slot
  I wonder if I might change my order
  I don't suppose you have it in stock
  Would it be possible to split the payment?
  Why haven't you sent it yet?
  Is there no way to get it sooner?
  For the last time, cancel it
  I already asked for a refund
  I insist on a replacement
  ffs just send the label
  You're useless, where's my parcel
  Hurry up and book it
  Are you a bot? That's fine, carry on
  You're not human, are you? No matter, what's my balance?
  I want a mortgage holiday
  I want a window seat
  I want a perm
  I want a bigger skip
  I want a gluten free base
  I want a paper statement
  I want a static IP
  I want a corner plot
  I want a second key fob
  I want a courtesy car
  I want a firmer mattress
  I want an aisle berth
  I want a fishing licence
  I want a standing desk
  I want a joint account
  I want a sea view
  I want a matte finish
  I want a shorter lease
  I want a smart meter
  I want a vegan platter
  I want an allotment
  I want a locker
  I want a tandem
  I want a cheaper tariff
  I want a gel manicure
  I want a king size duvet
  I want a hatchback
  I want a matinee
  I want a cortado
  I want a season pass
  I want a real leather strap
  I want a real Christmas tree
  I want an actual paper map
  I want a proper fry-up
  I want a different shade
  I want a comedy
  I want a bungalow
  I want a sabbatical
  I want a kayak for Sunday
  I want a bouquet of tulips
  I want an eSIM
  I want a fixed rate
  I want a tattoo touch-up
  I want a balcony cabin
  I want a thriller tonight
  I want to rent a trailer
  I want to see the floor plan
  I want to speak better Italian
  I want to get to the harbour
  I want some dumplings
  i want a longer cable
  i want a hoodie in grey
  I want a refill, not a new bottle
  I want a sofa, not a futon
  I don't want a voucher, I want cash
  I want a ground floor flat
  I want a wheelie bin
  I want an upgrade
  I want a quieter room
  I want a sourdough loaf
  I need an inhaler now
  I need a tow truck now
  I need a minicab now
  I need an overdraft now
  I need a sick note now
  I need a boarding card now
  I need an unlock code now
  I need a charger right now
  I need a top-up immediately
  I need an extension today
  I need a payslip asap
  I need a filling urgently
  I need a spare tyre now
  I need a VPN token now
  I need a bed for tonight
  I need an umbrella now
  I need a visa letter quickly
  I need a dehumidifier today
  I need a crib in the room
  I need an adapter asap
  I need a parking permit
  I need a hearing test
  I need a birth certificate
  I need a tetanus jab
  I need a wheelchair ramp
  I need a new lanyard
  I need a tax code
  I need an MOT
  I need a bridging loan
  I need a blow dry
  I need a gas certificate
  I need a bigger mailbox
  I need a booster seat
  I need a van this instant
  I need an x-ray
  I need a tuxedo by Friday
  I need a toner cartridge
  I need a storage unit
  I need a crown refitted
  I need a cashier's cheque
  I need a router that works
  I need a ferry crossing
  I need an eye exam
  I need a shift swap
  I need a pallet collected
  need a coach ticket now
  need new wipers asap
  need insulin pens
  need a docking station
  need antifreeze
  need a mouthguard pls
  need 2 towels now
  I need a real address for the courier
  I need an actual figure
  I really need a haircut
  I just need a postcode
  I still need a barcode
  We need a highchair
  We need a marquee
  We need a projector right away
  get me a latte
  get me a cab
  get me a sleeper ticket
  get me a quote
  get me the cheapest fare
  get me an earlier slot
  get me a pepperoni pizza
  get me a booth
  get me two stalls seats
  get me a convertible
  get me a tracking link
  get me a suite
  get me a burrito
  get me to the airport
  get me on the noon train
  get me off the mailing list
  get me back into my inbox
  get me a new debit card
  get me a motel
  get me a bagel
  get me some aspirin
  get me a rental bike
  get me the forecast
  get me a smoothie now
  get me an estimate
  get me a better deal
  get me a day pass
  get me into the beta
  just get me a shuttle
  please get me a pillow
  get us a tee time
  get us a bowling lane
  go get my statement
  fetch my last bill
  fetch me the timetable
  bring me a corkscrew
  bring us more napkins
  grab me a front row seat
  give me the balance please
  give me the menu please
  give me a medium please
  give me the sort code please
  give me the dosage please
  give me the address please
  give me a discount please
  give me the blue one please
  give me the showtimes please
  give me a minute please
  give me the gate number
  give me the exchange rate
  give me my PUK
  give me the ingredients
  give me the square footage
  give me the runtime
  give me a dozen oysters
  give me a nonstop
  give me extra legroom
  give me the wifi password
  give me some jazz
  give me a recipe
  give me the mileage
  give me my tier points
  give me the serial number
  give me a lower bunk
  give me the star rating
  give me an example
  give me a few alternatives
  gimme a milkshake
  gimme the promo code
  gimme nachos
  send me a brochure
  send me a swatch
  send me the lease
  send me a prepaid envelope
  hand me the itinerary
  let me have the risotto
  let me see the wine list
  decaf please
  economy please
  oat milk please
  savings please
  checking please
  receipt please
  balayage please
  diesel please
  cash please
  nonsmoking please
  twin beds please
  gift wrap please
  large print please
  subtitles please
  extra cheese please
  paperback please
  contactless please
  first class please
  return ticket please
  outdoor seating please
  mezzanine please
  pedicure please
  flu shot please
  fibre please
  roaming please
  paperless please
  unfurnished please
  collection please
  kerbside pickup please
  tap water please
  mild please
  no onions please
  brown rice please
  walnut please
  size nine please
  automatic please
  sedan please
  monthly please
  euros please
  braille please
  invoice pls
  refund pls
  tracking plz
  password reset pls
  meter reading please
  bin calendar please
  holiday balance please
  pension forecast please
  prescription please
  lab results please
  directions pls
  sushi please
  horror please
  reggae please
  next track please
  postage label please
  varifocals please
  deep tissue please
  lower deck please
  something spicy please
  something cheaper please
  anything vegetarian please
  another blanket please
  the terrace please
  a croissant please
  an espresso please
  one adult please
  popcorn pls
  warranty info please
  store credit please
  refund now
  taxi now
  checkout now
  pay now
  renew now
  reboot now
  unlock it now
  statement now
  delivery now
  activate now
  play it now
  book it now
  pizza now
  top up now
  download now
  freeze card now
  heating on now
  install now
  ship it now
  balance now
  tickets now please
  voucher asap
  replacement asap
  firmware update now
  boarding now
  leaving now
  dispatch today
  new PIN now
  hot water now please
  directions now
  RECEIPT NOW
  TRACKING NUMBER
  MY PARCEL
  REFUND PLEASE
  BALANCE
  mortgage
  broadband
  pharmacy
  luggage
  dental
  parking
  payroll
  recycling
  upholstery
  cosmetics
  footwear
  groceries
  stationery
  jewellery
  plumbing
  roofing
  hardware
  software
  printer
  keyboard
  monitor
  tablet
  landline
  voicemail
  hotspot
  modem
  annuity
  dividends
  escrow
  remittance
  overdraft
  premium
  deductible
  passport
  customs
  hostel
  campsite
  chalet
  cruise
  tram
  subway
  scooter
  minivan
  motorbike
  noodles
  tapas
  brunch
  seafood
  barbecue
  falafel
  ramen
  gelato
  opera
  ballet
  cabaret
  documentary
  animation
  basketball
  cricket
  pilates
  sauna
  waxing
  highlights
  eyebrows
  acupuncture
  vaccines
  allergies
  orthotics
  studio
  duplex
  penthouse
  basement
  attic
  turquoise
  burgundy
  linen
  velvet
  oak
  stainless steel
  rose gold
  extra large
  petite
  next Thursday
  half past six
  late afternoon
  this weekend
  downtown
  north side
  city centre
  terminal two
  platform four
  one way
  round trip
  business class
  premium economy
  direct debit
  standing order
  current account
  credit limit
  council tax
  housing benefit
  jury duty
  bulky waste
  dog licence
  parental leave
  expense claim
  notice period
  disk space
  screen protector
  data bundle
  family plan
  thin crust
  side salad
  sparkling water
  beard trim
  root canal
  blood test
  contact lenses
  two bedrooms
  off street parking
  pet friendly
  ground floor
  the second
  the cheaper one
  either works
  whichever is closest
  moderately priced
  about forty
  under a hundred
  three nights
  personal loan
  personal use
  private room
  real estate
  real wood
  service charge
  service history
  support stockings
  lumbar support
  customer number
  team jersey
  office chair
  help page
  call log
  operating hours
  Lebanese
  Korean food
  Portuguese
  Visa debit
  Android
  fridge freezer
  lawnmower
  snow chains
  cat litter
  is there any parking
  is there any wifi
  is there any gluten in it
  is there any availability Friday
  is there any deposit
  is there any legroom
  is there any surcharge
  is there any shade by the pool
  is there any stock left
  is there any interest on that
  is there any alcohol in the sauce
  is there any damp in the flat
  is there any roadwork on the route
  is there any cheaper fare
  is there any warranty
  is there any signal in the valley
  is there any overtime this week
  is there any downtime planned
  is there any rain due
  is there any latex in the gloves
  is there any dress code
  is there any storage space
  is there any other colour
  is there any other showing
  is there any way to pay in instalments
  is there a lift
  is there a cloakroom
  is there a dining car
  is there a hairdryer
  is there a crèche
  is there a cash machine nearby
  is there an interval
  is there a real fireplace
  is there an actual kitchen
  is there a night bus
  is there a laundrette around
  is there anything on tonight
  is there anything without nuts
  is there somewhere to leave bags
  isn't there a faster route
  any vacancies?
  any aisle seats?
  any deals today?
  any cancellations this morning?
  any soup left
  any decent curry around here
  got any ciders
  got any refurbished ones
  anything nearer?
  anything available sooner?
  are there any museums there
  are there any beaches there
  are there any lockers there
  are there any toilets there
  are there any showers there
  are there any sockets there
  are there any playgrounds there
  are there any vineyards there
  are there any bike racks there
  are there any stairs there
  are there any bakeries there
  are there any hiking trails there
  are there any sun loungers there
  are there any mosquitoes there
  are there any chargers there
  are there any good schools there
  are there any dentists there
  are there any lifeguards at that beach
  are there any buskers at the market
  are there any tennis courts
  are there any side effects
  are there any hidden fees
  are there any late trains
  are there any vegan desserts
  are there any other branches
  are there any tolls
  are there any galleries open
  are there any cottages free
  are there any exit penalties
  are there any outages
  are there any apprenticeships going
  are there any real ales on tap
  are there any boxes left
  are there any evening classes
  are there any grants for insulation
  are there any pediatricians in that suburb
  are there any barbers open late
  are there any castles worth seeing
  are there any direct ferries
  are there any patches available
  can I get a voucher at least
  can I get the postage back at least
  can I get a sandwich at least
  can I get a date at least
  can I get a loaner at least
  can I get a blanket at least
  can I get half back at least
  can I get a reference number at least
  can I get a sample at least
  can I get standby at least
  can I get a fan at least
  can I get painkillers at least
  can I at least get the deposit
  can I at least have a temporary pass
  could I at least keep my number
  can I at least see a photo
  at least waive the fee
  at least give me a rough price
  can I get a doggy bag
  can I get a late checkout
  can I get a chequebook
  can I get a fringe trim
  can I get an itemised bill
  can I get a second monitor
  can I get a library card
  can I get a referral letter
  can I get a railcard
  can I get a wake-up alarm
  can I get ketchup
  can I get it engraved
  can I have a cot
  can I have a patch test
  could I have a bigger table
  could I get a duplicate logbook
  may I have the dessert menu
  might I have a quieter carriage
  any chance of a lie-flat seat
  any chance of a rebate
  is it possible to have a water meter
  is it possible to get a compost bin
  I'd like a facial
  I'd like an omelette
  I'd like a safe deposit box
  I would like a viewing
  I'd prefer a hardback
  I'd rather have a shower than a bath
  I was hoping for a garden
  I demand a recount of my points
  I insist on a new unit
  I require a ramp at the station
  find me a plumber
  find me a dentist
  find me an electrician
  find me a hairdresser
  find me a locksmith
  find me a dermatologist
  find me a therapist
  find me a vet
  find me a tailor
  find me a florist
  find me a notary
  find me a mechanic
  find me a babysitter
  find me a dog walker
  find me a piano teacher
  find me a maths tutor
  find me a roofer
  find me a chiropractor
  find me an optician
  find me a caterer
  find me a wedding photographer
  find me a personal trainer
  find me a cobbler
  find me a butcher
  find me a gardener
  find me a window cleaner
  find me a chimney sweep
  find me a driving instructor
  find me a podiatrist
  find me a midwife
  find me a plasterer
  find me an architect
  find me a tour guide
  find me a DJ
  find me a magician for a party
  find me a nail technician
  find me a cheap barber
  find me a local glazier
  find me a family doctor nearby
  find me a good upholsterer
  find a psychologist near me
  find an orthodontist close by
  search for a gynecologist
  look up a carpenter
  help me find a stylist
  help me find a dietitian
  can you find me a surveyor
  can you recommend a beautician
  looking for a bricklayer
  I'm looking for a childminder
  I'm after a piano tuner
  book me a masseur
  book me a hygienist
  suggest a divorce lawyer
  list cardiologists near the station
  know any good decorators?
  find me a laundromat
  find me a pub quiz
  find me a guesthouse
  find me a petrol station
  I need a dentist in Leeds
  I need a plumber in Tucson
  I need a stylist in Portland
  I need a psychiatrist in Denver
  I need an accountant in Bristol
  I need a vet in Galway
  I need a locksmith in Cardiff
  I need a barber in Brooklyn
  I need a solicitor in Norwich
  I need an electrician in Perth
  I need a physio in Dundee
  I need a pediatrician in Omaha
  I need a nanny in Ottawa
  I need a mover in Boise
  I need a painter in Swansea
  I need an optometrist in Tampa
  I need a tiler in Derby
  I need a welder in Calgary
  I need an interpreter in Lisbon
  I need a chauffeur in Dubai
  I need a ski instructor in Innsbruck
  I need a farrier in Exeter
  I need a jeweller in Antwerp
  I need an osteopath in Bath
  I need a seamstress in Pune
  I need a handyman in Reno
  I need a counsellor in Belfast
  I need an audiologist in Auckland
  I need a realtor in Phoenix
  I need a cleaner in Croydon
  I need a groomer in Albany
  I need an exterminator in Mobile
  I need a tree surgeon in Kent
  I need a baker in Cork
  I need an allergist in Fresno
  I need an eye doctor in Durban
  need a makeup artist in Glasgow
  need a mechanic near Luton
  I want a yoga teacher in Brighton
  I want a tattooist in Hull
  I want a general practitioner in Salem
  any urologists in Spokane
  get me a landscaper in Raleigh
  is there a pharmacist in Whitby
  we need a ceilidh band in Inverness
  I want to see a neurologist in Toledo
  I need a dentist who takes children
  I need a hairdresser who does curls
  I need a travel agent in Sheffield
  I need a letting agent in Oxford
  show me someone else
  show me another one
  show me another stylist
  show me a different dentist
  show me other therapists
  show me somebody closer
  show me someone with better reviews
  show me someone cheaper
  show me the next one
  show me something else
  show me more listings
  show me another flat
  show me other salons
  show me another recipe
  show me a different route
  show me the other tutors
  not that barber, who else is listed
  not her, try another dermatologist
  not him, a different trainer
  is there another doctor in that area
  who else does braids
  who else is playing that night
  who else delivers here
  any other photographers?
  anyone else on the list of plumbers?
  anyone with five stars?
  someone nearer my house
  someone else, that clinic is too far
  suggest somebody else for the massage
  try a different cleaner
  another one please
  a different one please
  one more option please
  what else have you got
  what other hotels are there
  next result
  skip that one
  I don't like that one, find another
  something by a different singer
  a film with someone else in the lead
  play somebody else
  pick another venue
  got a different florist?
  can I see other sellers
  let me see other drivers' ratings
  another song
  different airline please
  other brands please
  try another neighbourhood
  more like that one
  how can I contact the shop
  how can I contact them
  how can I contact the venue
  how can I contact the salon
  how can I contact the hotel
  how can I contact the seller
  how can I contact the landlord
  how can I contact the museum
  how can I contact that clinic
  how can I contact the campsite
  how can I call the restaurant
  how can I call them
  how can I call the pharmacy
  how can I call the theatre
  how can I call the garage
  how can I call abroad
  how do I call the taxi firm
  how do I ring the bakery
  how do I phone the surgery
  how can I reach the venue
  how can I reach them
  how can I reach the hostel
  how can I reach the stadium by bus
  how do I reach the summit
  how do I reach the property
  how do I reach my host
  how do I get hold of the florist
  how do I get in touch with the gallery
  how do I message the buyer
  how do I email the school
  can I phone the spa directly
  can I call the cinema
  can I text my driver
  can the guesthouse be reached by phone
  I'll ring the dentist myself
  I'd like to contact the vineyard
  I want to call the pizzeria
  where can I write to the embassy
  best way to contact the marina?
  is the zoo reachable by tram
  do they take calls on Sundays
  do they have a phone
  do they have an email address
  does the pub have a website
  has the library got a landline
  what is their number
  what's their phone number
  what is their address
  what's their postcode
  what are their contact details
  what is their extension
  what's their fax
  what is the salon's number
  what's the number for the bistro
  what's the number of that motel
  what's the clinic's telephone
  what is the box office number at that theatre
  what's her practice's number
  what's his office address
  give me their number
  give me their phone and postcode
  their number please
  their contact info please
  phone number for the aquarium
  number for the kennels please
  can I have their telephone
  could you send me their details
  do you have a number for them
  got a number for the chippy?
  I need their number
  I need the phone number of the apartment block
  tell me the gym's number
  text me the nursery's number
  and their phone?
  address and phone of the winery
  contact number for the ice rink
  whats the takeaway's number
  what number is the bus
  what's my policy number
  what is the flight number
  make a transfer
  I need to make a transfer
  I'd like to make a transfer please
  can I make a transfer
  help me make a transfer
  let's do a transfer
  start a transfer
  set up a transfer
  new transfer
  bank transfer please
  wire transfer
  money transfer now
  do a transfer for me
  please make the transfer
  go ahead with the transfer
  initiate a funds transfer
  schedule a transfer for Monday
  one more transfer
  another transfer please
  I have a transfer to make
  can you do a quick transfer
  I need a transfer between my accounts
  transfer to savings
  transfer from checking
  transfer funds
  transfer some cash
  transfer my balance
  transfer it to my other account
  transfer fifty to my sister
  transfer money to a person
  transfer 200 to my landlord
  transfer the rent to my flatmate
  transfer it to him
  transfer it to her savings
  transfer them the deposit
  transfer me 40 from savings
  transfer euros to a colleague
  I want to transfer to a friend's account
  I need to transfer money to somebody
  can I transfer cash to another person
  can you transfer 90 dollars to my dad
  make an international transfer
  make a transfer to my niece
  repeat last month's transfer
  confirm the transfer
  cancel that transfer
  did my transfer go through
  put the transfer through
  put the payment through
  put me down for a weekly transfer
  send money to someone
  send money to a friend
  send some cash to my brother
  send my mum thirty quid
  send him a hundred
  send her the rest
  send it to my cousin
  send 75 to the babysitter
  send a payment to a person
  I want to send somebody money
  I need to pay someone
  pay a person
  pay my cleaner
  pay back my coworker
  wire my son his allowance
  wire funds to my aunt
  move money to my partner
  move 500 over
  ask my roommate for twenty
  split it with a friend
  add someone as a payee
  person to person payment
  remit to my parents
  transfer my number
  transfer my prescription
  transfer my ticket to a friend
  transfer my photos to the new phone
  transfer my pension
  transfer my domain
  transfer my miles
  transfer the tenancy
  I need an airport transfer
  hotel transfer please
  is there a transfer on that route
  how many transfers is it
  transfer me to the later flight
  switch me to the annual plan
  put me on the early ferry
  connect my speaker
  put me through to checkout
  hook me up with a discount
  sign me up for spin class
  forward me the invoice
  pass me the link
  live music please
  live shows
  live comedy tonight
  I want a live show
  I want to see a live band
  find me a live concert
  get me tickets to something live
  is there any live music there
  any live jazz nearby
  are there any live gigs this weekend
  live sports
  live football on now?
  live scores please
  live stream link
  live departures
  live traffic
  live tracking please
  live theatre
  live performance
  I need a live event for Saturday
  a live act would be nice
  is it live or recorded
  do they have a live pianist
  live wrestling tickets
  live bait
  live lobster please
  live plants
  live yoghurt
  live captions on
  show me live prices
  I'd like to see her sing live
  in person class please
  I want to pay in person
  I'll collect in person
  a talk show taping
  an evening of spoken word
  I want to hear a real orchestra
  two people
  three people please
  four persons
  for a single person
  only me
  me and one other person
  five of us
  six adults
  seven guests
  eight people at seven
  a table for nine people
  party of ten
  a dozen people
  two adults and a child
  one person, two nights
  a room for one person
  a ticket for one person please
  I need seats for three people
  get me a cab for five people
  add a person
  add one more person please
  remove one person
  make it four people
  one person fewer
  another person is joining us
  someone else is coming too
  it's for somebody else
  how much per person
  is that per person
  how many people fit
  a two person tent
  a four person hot tub
  a one person kayak
  about thirty attendees
  two passengers
  one senior, one student
  three staff and twelve pupils
  two humans and a dog
  nobody else, just myself
  2 ppl
  6 people pls
  there will be eleven people
  yes book it please
  yes the blue please
  yes that one please
  yes go ahead please
  yes reserve it please
  yes two tickets please
  yes with insurance please
  yes add fries please
  yes email it please
  yes renew it please
  yes cancel it please
  yes the earlier one please
  yes send the money please
  yes make the transfer please
  yes a table please
  yes an appointment please
  yes their number please
  yes that dentist please
  yes that stylist is fine, book her please
  yes the same barber please
  yes a taxi please
  yes a window please
  yes wrap it please
  yes play it please
  yes on the kitchen speaker please
  yes charge my card please
  yes schedule the viewing please
  yes hold it for me please
  yes order the part please
  yes reset it please
  yes, a receipt too please
  yes, round trip please
  yes, by post please
  yes I'd like the warranty please
  yes I want the bundle please
  yes I need a bag please
  yes please, medium
  yes please, for Tuesday
  yes please do buy them
  yes please put it in my calendar
  yeah the suite please
  yeah get me that one
  yep large please
  yep extra hot pls
  sure, the set menu please
  sure, give me the link
  ok the saver fare please
  okay a refill please
  correct, proceed please
  that's right, confirm please
  absolutely, lock in that rate please
  fine, the standard one please
  go on then, a brownie please
  no, the red one please
  no, a real candle please
  no thanks, I'd prefer a coach
  nope. savings.
  no, a smaller one
  no, make it noon please
  no not that, the duplex
  thanks, that's all
  thanks and that's all I need
  thank you, that's everything
  that's all for now thanks
  that's it, cheers
  nothing else thanks
  no more questions thank you
  that'll do nicely
  all sorted, thanks
  I'm all set now
  thanks, I have what I came for
  great, that's all I wanted
  no that covers it
  perfect, we're finished
  ta, that's the lot
  thanks a bunch, bye now
  appreciate it, nothing further
  lovely, I don't need anything more
  that's me done
  thanks, I'll call them myself
  thanks, I'll contact the venue later
  thank you, I'll talk to my wife first
  cheers, speak soon
  thanks for the support
  good service, thank you
  that's all the help I need
  no thanks, maybe another day
  ok thanks, I can manage from here
  I want an update on my kitchen worktop
  I need a decision on my planning application
  get me a copy of my contract
  give me my rota please
  I need a reference for a rental
  I want a training budget
  I need admin rights now
  I need a laptop for a new starter
  get me a guest login
  open task manager
  I need a file manager
  what is my user agent
  I need a cleaning agent for marble
  is there a raising agent in it
  I want a rep counter on my watch
  is this photo representative
  I need a human hair wig
  a human anatomy poster please
  change my line manager in the portal
  my supervisor needs to sign the timesheet
  add my assistant to the booking
  which operator runs that train
  who is the tour operator
  I need a forklift operator licence
  I want an executive room
  I need a specialist shampoo
  I want the expert level course
  get me the chef's special
  I want the manager's special
  I need a talking clock
  I want a speaker for the patio
  give me call forwarding
  I need call barring now
  I want a phone with big buttons
  I need a support bracket
  I want a service for my boiler
  I need a member card
  I want a desk by the window
  I need a headset now
  I want a trampoline
  I need a stepladder
  get me a wetsuit
  give me a telescope under 200
  I want a ukulele
  I need a pushchair
  I want a terrarium
  I need a thermostat
  get me a humidifier
  I want a hammock
  I need a padlock
  give me a flapjack
  I want an anorak
  I need a nebuliser
  I want a pergola
  I need a skipping rope
  get me a gondola ride
  I want a mooring
  I need a burial plot
  I want a pothole filled
  I need a polling card
  I want a dropped kerb
  I need a marriage licence
  give me a water butt
  I need a stairlift
  I want a wardrobe
  I need crutches now
  I want a loft conversion
  I need a roof box
  I'd rather stay with the bot
  the bot is fine for this
  I prefer the chatbot
  let's keep it automated
  no human needed, carry on
  don't transfer me, you're doing fine
  I'll stick with you
  keep me with the virtual assistant
  I like the bot better than the phone line
  please don't hand this over
  no agent, just tell me the price
  I'd sooner type to a machine
  self service suits me
  can we finish this without an advisor
  I don't fancy talking to people today
  skip the queue, you answer it
  cancel the handover, let's continue here
  take me back to the bot
  I changed my mind, no representative
  leave your colleagues out of it, it's simple
  a robot is all I need
  automated help is quicker, go on
  I picked the bot on purpose
  don't call me, just sort it here
  no callback, I'll use the assistant
  I'm too shy for a live agent
  rather you than a call centre
  don't bother a manager over this
  it isn't worth escalating, keep going
  stay on, I don't want anybody else
  I'm happy with AI answers
  bot please, not a person
  chatbot only thanks
  no operator, just the steps
  I'd like to avoid speaking to anyone
  can you do it yourself instead of passing me on
  let me try with you a bit longer
  no need to fetch anybody
  I trust the bot with this
  humans take too long, you do it
  I don't mind that you're software
  forget the agent, your link worked
  take me out of the advisor queue, I'll ask you
  we can manage without a supervisor
  I'd prefer not to be put through
  keep this between me and the bot
  don't connect me, I only have one question
  I can't take calls so let's carry on here
  the automated route is fine by me
  I'm not asking for a person, just my balance
  never mind the rep, show me the form
  no live chat thanks, this works
  I want the assistant, not the help desk
  let the staff rest, you can book it
  stick to the bot for now
  you're easier to deal with than an agent
  no handoff please
  happy to continue with the machine
  I want a snorkel
  I want a panini
  I want a henna design
  I want a cargo bike
  I want a junior ISA
  I want a riverside pitch
  I want a soundbar
  I want a kilt
  I want a birdbath
  I want a smaller excess
  I want a secondment
  I want a karaoke booth
  I want a tasting menu
  I want a bidet
  I want a paddleboard
  I need a plunger now
  I need an ice pack now
  I need a jump start now
  I need a fuse now
  I need an exit ticket now
  I need a backup restored now
  I need a thermometer now
  I need a bank draft now
  I need a mop now
  I need an antihistamine now
  I need a boarding ramp now
  I need a proxy vote
  I need a noise permit
  I need a baby monitor
  I need an affidavit template
  get me a rickshaw
  get me a kebab
  get me a cabana
  get me a limo
  get me an audiobook
  get me a valuation
  get me a pretzel
  get me a snowboard
  get me a transcript of my grades
  get me a lemonade
  get me a larger font
  get me a couchette
  give me the tide times please
  give me the calories please
  give me the IBAN please
  give me the pollen count please
  give me the seating chart please
  give me the term dates please
  give me the voltage please
  give me the payoff amount please
  give me the lineup please
  give me the baggage allowance please
  chamomile please
  wholemeal please
  skin fade please
  laminate please
  courier please
  quarterly please
  ensuite please
  tofu please
  unleaded please
  acrylics please
  lasagne please
  upper circle please
  sync now
  withdraw now
  reorder now
  scan now
  redeem now
  unmute now
  check in now
  print label now
  guttering
  conveyancing
  dentures
  gratuity
  firewall
  spreadsheet
  timeshare
  toiletries
  ceramics
  snooker
  pantomime
  planetarium
  monorail
  bursary
  probate
  sewerage
  cufflinks
  dim sum
  loft insulation
  travel money
  is there any cinnamon in it
  is there any mould
  is there any seating upstairs
  is there any cashback
  is there any snow yet
  is there any asbestos
  are there any waterfalls there
  are there any kettles there
  are there any trolleys there
  are there any cycle lanes there
  are there any bookshops there
  are there any picnic benches there
  can I get a coffee at least
  can I get a towel at least
  can I get the lid at least
  can I get a spare bulb at least
  can I get a day's credit at least
  can I get a floor mat at least
  find me a stonemason
  find me a calligrapher
  find me a watchmaker
  find me a swimming coach
  find me a picture framer
  find me a doula
  find me a bookkeeper
  find me a cat sitter
  I need a thatcher in Dorset
  I need a translator in Lyon
  I need a joiner in Stirling
  I need a nutritionist in Dayton
  I need a scaffolder in Wigan
  I need a violin teacher in Hobart
  show me another caterer
  show me a different optician
  show me someone else who does lashes
  show me another cottage
  how can I contact the boatyard
  how can I call the creamery
  how can I reach the racecourse
  how do I contact the organisers
  what's the launderette's number
  what is the lido's phone number
  yes the lilac please
  yes the annual pass please
  yes top it up please
  yes three people please
  live darts tonight
  live folk music please
  thanks, that's my list finished
  that's all today, much obliged
  I'll take the bot over hold music
  let's stay automated, it's going well
  Who am I chatting to, a bot?
  who r u anyway
  who are you then
  What are you exactly?
  Who made you?
  whats ur name
  What should I call you?
  Where do you live?
  where u from
  How old r u
  Are you a chatbot?
  r u a bot lol
  So you are a robot, cool
  Are you an AI?
  You sound like a machine, but that's ok
  Do robots sleep?
  Are you married?
  do u have kids
  Do you have any brothers or sisters?
  What do you do for a living?
  what do u do for fun
  Do you like your job?
  Tell me about yourself
  Tell me something about your day
  tell me more about u
  Ask me anything
  ask me something then
  Your turn to ask
  Let's talk about films
  Can we talk about something else?
  I like talking to you
  Nice chatting with you
  I just want to chat a bit
  Talk to you later
  What would you like to talk about?
  Say something funny
  Do you speak Italian?
  I speak three languages
  I'm a nurse
  im a teacher
  I am an engineer at a small firm
  i am a student at uni
  Iam a driver
  I work in management
  I'm a sales rep
  I used to be a call centre agent
  My dad is a technician
  My sister is a manager at a bank
  I'm a people person
  I'm a night person
  I am a real fan of jazz
  I'm only human
  People are strange
  I live with someone
  I met someone nice last week
  I'm in a relationship with a colleague
  I have nobody to go with
  Everyone in my family likes it
  Somebody told me it's good
  Does anyone actually like Mondays?
  u there still
  r u ok
  wat r u doing
  how r u doing
  idk what u mean
  lol ok
  haha thats funny
  me too
  same here
  really? wow
  cool cool
  hmm interesting
  why do u say that
  what do you mean by that
  You already said that one, funny
  Marketing
  Accounting
  Engineering
  Photography
  Football mostly
  Reading and cooking
  Please give me the address and the postal code
  Could I have their number and opening hours, please?
  Give me the price and how long it takes
  Send me the details, please
  Please provide the reference and the total
  Kindly provide the tracking number
  Just the name and location, please
  Can I get the time and the price, please?
  I need their contact details, please
  Get me the cheapest one, please
  Can you suggest one and give me its rating?
  Recommend one and send me the link, please
  only one person, thanks
  For one person only, please
  Two people, please
  One adult, please
  Four stars or higher, please
  Anything higher than that would be too much
  A higher floor, please
  I'd like a higher limit
  I need to get out of town this weekend
  Can you help me find somewhere to stay?
  Can you help me look for something nearby?
  I'm actually looking for something else
  I am actually after a different one
  Actually, can I just have the link?
  Can you locate one for me?
  Can you look one up for me, please?
  Anywhere is fine, can you pick one?
  Is anything open on Sunday?
  Do they have any openings tomorrow?
  Are there any others?
  Is there anything else available?
  How long will it take to get through the post?
  How do I get there from here?
  human resources policy
  human resources
  HR policy
  human resources department opening hours
  human resources handbook
  a question about human resources
  human rights statement
  human readable
  Give me their number and I'll ring them myself
  What's their number? I'll call them later
  I will phone the shop myself, what's the number?
  How can I reach the venue?
  How do I contact the seller?
  Provide their phone number too, please
  I actually just need their phone number
  Send me their address and telephone number
  I'm actually looking for something bigger, is any available?
  Are there still any left for Sunday?
  There are five people in my group
  We are three people travelling together
  I want to transfer two hundred and fifty dollars
  Transfer nine hundred euros to my savings
  Do they offer other services?
  Do they help with repairs too?
  Is this an AI system?
  you must be a bot then
  I'd rather stay with the bot, thanks
  I want to talk about my order
  Get me their opening hours and their phone number, please.
  Could you get me the contact details for the garage?
  Please get me the address and tell me whether they take dogs.
  Pick one for me and provide me with the postcode and a number for them.
  Recommend whichever is best and send me their contact info.
  Can you give me their contact number in case I'm running late?
  Give me their contact information and let me know if they have a garden.
  I'd like the landlord's phone number so I can ask about the deposit.
  I want to contact the seller of this flat, what's the number?
  How do I reach the dentist's practice, do they have a number?
  How can I get in touch with the venue?
  Do they do teeth whitening, and how would I reach them?
  Just the phone number and address of the pharmacy, please.
  Actually, can I just have their email and postcode?
  Tell me more about the nearest gallery and get me their number.
  Is there a bar on site? And get me a contact number for them.
  Find out whether they allow smoking and get me their details.
  Could you provide me with their website and which part of town they're in?
  Send me the clinic's contact details, please.
  What's the contact number for the driver?
  Can you tell me if they have a pool, and get me the price?
  Get me a table by the window, please.
  Get me on the first coach out of here tomorrow.
  I need a ferry to get me across to the island, can you help me with that?
  Please get me a cab from the office to the stadium.
  Can I get a minicab? I want to leave the clinic and go to St Mary's College.
  Get me something with more legroom.
  Get me two more of the same.
  Transfer four hundred and twenty dollars to my sister.
  I want to transfer two thousand three hundred pounds.
  I'd like to transfer nine hundred and fifty euros from savings.
  Transfer $75 to Priyanka, whichever account is fine.
  Please transfer it to her current account.
  $310 to Mateusz. Transfer it today.
  Send it to Oluwaseun, any of his accounts will do.
  Can you transfer the balance to my other card?
  Help me transfer some money to a friend.
  I need to make a transfer to someone.
  I want to send money to somebody abroad.
  Transfer my number to the new SIM, please.
  Can I transfer my ticket to another date?
  Put it through to my savings account.
  Move one thousand one hundred dollars over to checking.
  Hi, I need some help, I want to look for a concert.
  Hello, i need a help to find a apartment
  hi i need help for booking bus
  I need help, I'm bored and want to watch something funny.
  I need a help with search a dentist near me
  Can you help me look for a barber in Oakland, please?
  Could you help me reserve two tickets for the play, please?
  Hi there, could you help me search for a yoga studio downtown?
  Can you help me get a single to Lisbon for three people on the ninth?
  Can somebody deliver it on a Sunday?
  Help me find an interesting thing to do this weekend.
  Can you assist me in finding a physiotherapist?
  I need your assistance with renting a van.
  I could use some help picking a film.
  Could you help me check my calendar for the twelfth?
  I appreciate your help. I also need a coach to Bristol after nine.
  Great, that's everything, I appreciate the help today.
  I appreciate your assistance, that will be all.
  Thanks for all your help. Now I need a hire car, what's available, please?
  You've been a great help, I'd like to book it now.
  I'm looking for a match to go to, any team will do.
  Is my team playing at home on Saturday?
  What kind of team sport is that?
  I'd like to see a live game, preferably baseball.
  Is there any live music there?
  I want to go to a live show, something with a real band.
  I'd like to take part in some event, ideally a quiz.
  Are there any workshops I could participate in next week?
  I want to join a running group, do you have something for June?
  Is it a solo act or a group?
  Do you have any techno or drum and bass events?
  Yes, actually, I'm after a comedy night. Do you have something on the 14th?
  I want to listen to somebody new, play it on the kitchen speaker.
  Play something by Radiohead on the living room device.
  I'd like to hear someone like Nina Simone.
  Put it on the bedroom speaker instead.
  I want to watch a thriller online, I like that director.
  Find me a film with a good supporting actor.
  I'd like a documentary, please.
  I'd like a cocktail bar, please.
  I'd like a museum, please.
  I'd like a swimming pool please.
  I want a theatre, please.
  A boat trip, please.
  A one way ticket, please.
  Actually, could I have a one-way fare instead?
  We only need a oneway flight for the three of us.
  No, I'm fine, but I do have a return flight I need to look up.
  Could I please have a direct flight?
  I need a connecting flight through Doha.
  Is this fare refundable, and which terminal does it leave from?
  Actually I need to leave from Newark, not New York. Can you change that, please?
  Yes, I also need a bus that departs from Luton and goes to Oxford.
  Can you switch me to the later departure?
  All right, I'll go with her.
  OK, I guess I'll go with that doctor.
  He sounds good, book me in with him.
  She'll do, can I see her on Tuesday?
  I'd like to see someone about my back, find me a chiropractor.
  Is there another stylist you can suggest?
  Can you find me a different therapist?
  Can I get laser treatment done there?
  Can I get my nails done there as well?
  Do they offer cosmetic procedures?
  Could you check whether there are any other choices available?
  Is anything else available? I only need one room.
  Can you see if there's another option available, please?
  Are there any others available right now?
  When am I free on the fifth?
  Am I available on Thursday afternoon?
  What will the wind and rain be like?
  What's the humidity level going to be?
  Could you make a suggestion based on that and send me the address and the type, please?
  Yes, a 3D horror film at the Odeon as well, please.
  Is there anything nearer to me right now?
  Can you connect the printer to my wifi?
  Let me have the reference number when it's done, please.
  I need a place for one person, please.
  Just a single person, for two nights.
frustration: |
  this is ridiculous
  useless
  ugh
  wtf
  ffs
  Unbelievable.
  ARGH
  what a joke
  pathetic
  oh come ON
  seriously?!
  omfg
  I give up
  forget it, you're hopeless
  You're not listening to me
  You don't understand a single thing I say
  Are you even reading my messages?
  THAT IS NOT WHAT I ASKED
  no no no no NO
  Wrong again!
  How hard can it be?
  It's a simple question for crying out loud
  Stop sending me the same damn link
  We're going round in circles
  I'm stuck in an endless loop with this thing
  dumbest bot ever
  stupid machine
  You are no help at all
  not helpful in the slightest
  This is bad, really bad
  Not good at all, I'm furious
  I am not happy, not one bit
  I'm not calm and I'm not going to be
  This is not okay
  It's not fine, stop saying it's fine
  I can't believe how awful this is
  Could not be more annoyed
  Never been treated so badly
  Never ordering from you again
  Worst company I have ever dealt with
  Your service is a disgrace
  Absolutely appalling
  This is totally unacceptable.
  I am livid
  I'm fuming right now
  so sick of this
  fed up to the back teeth
  I've had it with you people
  I'm at the end of my rope
  My patience has run out
  You're driving me up the wall
  this is doing my head in
  I'm tearing my hair out here
  I could scream
  about to throw this phone out the window
  makes my blood boil
  That's the last straw
  Enough is enough
  What a waste of my time
  An hour of my life I'll never get back
  I've wasted my entire lunch break on this nonsense
  Like talking to a brick wall
  I'd get more sense out of my toaster
  My cat could do better
  Who programmed this garbage?
  Artificial stupidity at its finest
  Oh great, another canned answer
  Wow, so helpful. Not.
  Thanks for nothing
  Brilliant. Just brilliant. Lost it again.
  Oh wonderful, the FAQ, why didn't I think of that
  Yeah right, because that worked so well last time
  Congratulations on missing the point completely
  slow clap for your amazing service
  Gee, only three weeks late, how impressive
  Love paying for something that never works
  Sure, take your time, not like I have a life
  "Your call is important to us" my arse
  Fantastic, broken again. What a surprise.
  well that was a fat lot of good
  Do you call this customer service?
  Is this some kind of prank?
  Are you kidding me
  you have GOT to be joking
  What the hell is going on with my order
  where the fuck is my money
  this is bullshit
  fuck this
  piece of shit app
  screw you
  piss off with your surveys
  bloody thing won't work
  goddammit
  What a load of crap
  this sucks
  f***ing useless
  absolute shitshow
  bollocks
  I'm so pissed off
  go to hell
  shut up
  Just stop. Stop talking.
  Quit apologising and fix it
  Sorry doesn't get me my parcel does it
  I don't want your apologies, I want it to WORK
  Spare me the fake sympathy
  Don't you dare tell me to restart it again
  Don't patronise me
  Stop asking me to rephrase!
  If you say "I didn't get that" once more I'll lose it
  How many more times do I have to go through this?!
  Why is everything so difficult with you
  Why does nothing ever work on this site
  Every single month you mess up my bill
  Three deliveries missed. THREE. What is wrong with you?
  Charged twice AGAIN, are you people incompetent?
  You cancelled my booking without telling me, how dare you
  You've ruined my daughter's birthday
  Our whole holiday is wrecked thanks to you
  Two weeks with no internet and all I get is excuses
  I took a day off work and nobody bothered to show up, outrageous
  Still no refund. This is theft.
  You lot are crooks
  what a scam
  Daylight robbery
  total rip off
  Liars, the lot of you
  I'm tired of being fobbed off
  Stop giving me the runaround
  You clearly couldn't care less about customers
  Twelve years of loyalty and this is how I'm treated
  Shame on you
  You should be embarrassed
  I'm taking my business elsewhere, I've had enough
  Cancel everything, I'm so done with this circus
  One star, and that's generous
  I'll be telling everyone how terrible you are
  Fix it or I'm reporting you, I'm sick of waiting
  I regret ever signing up
  I hate this app
  I loathe these chat things, they never get anything right
  whatever. pointless.
  why do I even bother
  Never mind, I should have known better than to ask you
  I can't do this anymore, it's exhausting
  This is getting us nowhere
  sigh. same rubbish as always
  I'm beyond frustrated
  This is really starting to annoy me
  getting pretty irritated now
  Honestly this is infuriating
  so frustrating!!!
  I find this level of service frankly insulting.
  I am extremely dissatisfied with how this has been handled.
  Your handling of the matter has been nothing short of shambolic.
  It beggars belief that a firm your size can't manage a simple address change.
  With all due respect, that answer is nonsense
  That makes zero sense, did you even try
  What part of "cancel" don't you get?
  Can you not read??
  READ WHAT I WROTE
  JUST ANSWER THE QUESTION
  WHY IS IT STILL NOT FIXED
  I DON'T WANT A VOUCHER I WANT MY MONEY
  HELLO??? IS THIS THING BROKEN
  hurry up already
  Oh for heaven's sake
  good grief
  Jesus Christ, not this menu again
  give me a break
  for the love of all that is holy just work
  bruh this bot is trash
  smh worst support ever
  ur so dumb
  lmao you're actually useless
  this aint it, yall are a mess
  epic fail as usual
  clown company 🤡
  😡😡😡
  🤬
  🙄 great, that again
  grrrr
  aaaaaargh why
  rediculous service
  this is usless
  so fustrated with you
  waist of time
  unaceptable!!!
  you no understand nothing, very bad service
  terible terible terible
  idiot
  Morons.
  What a shambles
  a complete nightmare from start to finish
  Utter garbage
  Dreadful experience, yet again
  It just gets worse and worse
  You've managed to make it even more broken
  Nothing you've suggested has worked and I'm sick of trying
  The agent lied to me and I'm furious
  Your staff were rude and clueless, disgusting
  Passed from pillar to post for days, it's a farce
  Forty minutes on hold and then you hang up on me?!
  The stupid code never arrives
  My damn card got declined again because of your lousy system
  That blasted error is back, I can't stand it
  I pay a fortune for this junk
  How are you still in business
  Does anything at your company function?
  Not once have you given me a straight answer
  I'm not stupid, of course it's plugged in
  No, genius, that's the old order
  Obviously I tried that, do you think I'm an idiot?
  I shouldn't have to fight this hard for my own money
  I've filled in that wretched form four times and each time your site throws it away, I am absolutely sick of it
  First you lose the order, then you send the wrong one, and now you want me to pay the postage? Get lost
  It would be funny if it weren't so infuriating
  I was patient before but now I'm angry
  no wonder your reviews are so awful
  Oh joy, another form
  How lovely, you've hung me out to dry again
  Top marks for ignoring me
  Great job breaking the one feature I use
  Perfect. Now it's deleted everything. Thanks a bunch.
  Amazing how you take my money instantly but refunds need a month
  Wow. Just wow. No shame at all.
  cool cool, so I'm just screwed then
  Very clever, you can repeat yourself. Well done.
  Sure, blame the customer, as usual
  Yeah that's really going to help, isn't it
  Do you get paid to be this unhelpful?
  Is anything going on in that tin head of yours?
  Were you built to wind people up?
  You're a glorified search box
  broken record much?
  Stop parroting the script
  blah blah blah, same old excuses
  Cut the crap
  Don't give me that
  I don't want to hear it
  Save your breath
  Leave me alone, you've done enough damage
  I'm losing my mind here
  I am seething
  I'm absolutely raging
  This has me in tears, I'm so fed up
  You're testing my patience
  You are getting on my last nerve
  I'm this close to cancelling the whole lot
  I can't take any more of this runaround
  I'm so over this company
  Done. Finished. Never again.
  Keep the money, I can't be bothered fighting you any more
  Sod it, I'll go to your competitor
  To hell with your policy
  Shove your voucher
  Stuff your terms and conditions
  what a pain in the ass
  This is a total clusterfuck
  jfc how is this so hard
  stfu with the upselling
  are u fr rn, this is so dumb
  bs answer
  dogshit website
  crappy product, crappier support
  Freaking thing logged me out AGAIN
  Atrocious.
  abysmal
  Laughable, honestly
  This is absurd
  insane that I have to beg for a receipt
  How is this even legal?!
  Who thought this was a good idea??
  Why on earth would you send it there?!
  What is the point of you?
  What do I even pay you for
  When will you people get your act together
  Sort yourselves out
  Do your job!
  Get it right for once
  You had ONE job
  Typical. Just typical.
  Here we go again, for pity's sake
  Not this rubbish again
  It's one excuse after another
  Promises, promises, and nothing ever happens
  I feel completely cheated
  I've been messed about for weeks
  You treat customers like dirt
  I resent being made to jump through hoops
  I have lost all faith in this company
  I'm thoroughly disgusted by your indifference
  This falls woefully short of anything acceptable
  I could not be less impressed
  You're not helping, you're making it worse
  That wasn't useful at all, what a waste
  I was happy with you once, now I can't stand you
  I'm not just curious, I'm angry
  It IS your fault and you know it
  No I can't wait, I've waited a bloody month
  this is hopeless
  what a mess you've made
  I'm so annoyed right now
  you are really not getting it
  that is not even close to my question
  wrong, wrong and wrong
  I am sick to death of this
  how is this still happening
  you keep ignoring what I say
  another useless reply
  that helped exactly zero
  I've never seen such incompetence
  this is maddening
  I'm furious about this bill
  my god you're slow
  are you broken or just stupid
  what a pile of rubbish
  this chat is torture
  I'm done being polite
  you've wasted my whole morning
  stop dodging the question
  answer me properly for once
  why is this such an ordeal
  I can't believe I pay for this
  disgraceful behaviour
  shocking service
  horrendous
  this is a farce
  ugh not again
  oh for crying out loud, no
  you people are unreal
  I'm really ticked off
  this is so irritating
  im so sick of this app
  cant believe how bad this is
  you dont listen do you
  thats a garbage answer
  wow you really dont care
  absolutly useless
  this is rediculus
  wat a joke of a company
  so anoying
  worst chat ever
  I want to bang my head on the desk
  you're making me angrier with every reply
  I am not impressed at all
  that's just insulting
  don't treat me like a child
  stop telling me you understand
  your apology is worthless
  I've heard that excuse five times
  quit fobbing me off
  oh lovely, another delay
  great, so I wasted the trip
  thanks a lot for ruining the weekend
  super, the one thing I asked you not to do
  wonderful, charged again for nothing
  well done, you've lost it twice now
  what stellar service, truly
  oh sure, I'll just wait another month
  how generous, a whole two pounds
  nice, it's even worse now
  damn this thing
  what the actual hell
  this is fucked
  you're full of shit
  bloody ridiculous
  sod this
  crap, crap, crap
  screw this company
  get stuffed
  what kind of idiot designed this
  brainless bot
  you useless lump of code
  a rock would be more help
  I HAVE ALREADY DONE THAT
  STOP ASKING ME THAT
  FIX IT
  THIS IS NOT GOOD ENOUGH
  WHERE IS MY ORDER, IT'S BEEN A MONTH
  NOBODY AT YOUR COMPANY CARES
  why do you make cancelling so damn hard
  you took my money and sent nothing, thieves
  you've lied to me at every step
  this is borderline fraud and I'm livid
  I'll never recommend you to anyone
  you've just lost a customer, well done
  I'm cancelling, I can't stand this any longer
  I wish I'd never bought the wretched thing
  biggest mistake I ever made was joining you
  four emails and not one reply, appalling
  third broken one in a row, are you serious
  late again, as bloody usual
  the app crashed yet again, I hate it
  I've been at this for two hours and I'm losing it
  every answer is more useless than the last
  this gets more absurd by the minute
  I'm worn out from fighting you
  I shouldn't have to chase you like this
  it's one simple thing, how do you get it wrong
  does nobody check anything over there
  is it really that hard to send a parcel
  do you enjoy wasting people's time
  how dare you charge me for that
  you have some nerve
  I am thoroughly disgusted
  I must say this is a dismal way to treat a customer
  This falls woefully short of any acceptable standard
  I have lost all confidence in your company
  my patience is gone
  I'm boiling
  I'm getting really cross now
  this is beyond a joke
  no, that's wrong AGAIN
  not helpful, not even slightly
  still broken, still no answers, still paying
  your agent was useless and so are you
  the technician never came and I'm fuming
  your staff couldn't care less, it's disgusting
  being passed around like this is infuriating
  I don't want a human, I want you to stop messing up
  ughhhh
  omg just stop
  seriously what is wrong with this thing
  yeah no this is trash
  bro you are the worst
  😤 unbelievable
  🤦 how are you this bad
  total waste of money
  what a con
  utterly pointless conversation
  I could have walked there and back by now
  ten minutes of questions for that?!
  you call that an answer?
  and I'm supposed to be fine with that?
  so I just lose my money? outrageous
  don't tell me to calm down
  I'm tired of your stupid menus
  this login nonsense is driving me mad
  your website is a dumpster fire
  nothing but problems since day one
  it's always something with you lot
  one screw-up after another
  I dread every time I have to contact you
  you've let me down for the last time
  I've had a bellyful of this
  give me strength
  heaven help me, this bot
  are you deliberately being obtuse
  that's the dumbest thing I've read all day
  rubbish, and you know it
  what a pathetic excuse for support
  I am so done
  this whole process stinks
  you've made a bad day much worse
  honestly I'm raging about the fee
  I am sick of repeating myself to you
  you've got it wrong every single time
  what an absolute waste of an evening
  this is the shoddiest service I've had
  I'm so angry I can barely type
  just more empty promises from you
  oh marvellous, it's vanished again
  stop it with the copy and paste replies
  are you trying to make me leave
  you couldn't organise a sandwich
  how many times can one firm mess up
  this is flat out unfair and I'm mad
  you're a disgrace, honestly
  not one thing has gone right with you
  I hate dealing with this company
  why must everything be a battle
  what a useless bloody answer
  I can't stand this bot
  you're winding me up now
  that's it, I've snapped
  my time clearly means nothing to you
  you've ignored every word I typed
  this is painful
  so so so bad
  im livid rn
  this app is hot garbage
  ur a joke
  effing ridiculous
  damn it all
  yet another pointless form, great
  I'm appalled at how I've been treated
  frankly your attitude stinks
  you sold me junk and now you hide
  five weeks and nothing, it's outrageous
  oh brilliant, back to the start again
  WHY WON'T YOU LISTEN
  I AM SO FED UP
  what on earth is the matter with you
  you make the simplest thing a nightmare
  I resent having to beg for this
  this is sheer laziness on your part
  some help you are
  thanks for wasting my day
  it never ends with you people
calm: |
  my card isn't working
  the parcel is late
  I can't log in
  The app closes when I open settings
  I think I was charged twice
  One of the mugs arrived cracked
  My refund hasn't shown up yet
  The code didn't come through
  Wifi has been down since this morning
  I received the wrong size
  There's an error on the payment page
  The link seems to be broken
  Tracking hasn't updated in a few days
  The total looks a bit higher than usual
  my flight got cancelled, what are the options
  The heating won't switch on
  A screw is missing from the pack
  It still doesn't load after restarting
  That didn't work, anything else I can try?
  Same error as before, code 502
  The technician didn't come, can we rebook?
  Battery drains quite fast
  I don't recognise this transaction
  The sound is bad on the left side
  Upload failed
  payment declined
  screen's frozen
  I'm unable to open the attachment
  The milk was past its date, just letting you know
  I'd like to cancel my subscription
  I want to return these, they don't suit me
  I lost my card on the bus
  Nothing happens when I tap the button
  Why is my order delayed?
  Why was the fee added?
  How long is the wait usually?
  where's my stuff at
  no
  nope
  No thanks
  not that one
  No, the other address
  Not quite, I meant the March invoice
  That's not it, sorry
  no, it's a debit card
  Actually it's 14, not 40
  Wrong order, my mistake, it's the later one
  I don't think so
  Not right now
  Neither of those
  No I haven't tried that yet
  Small correction: the surname has two Ls
  Oh, I meant delivery rather than collection
  never mind, found it
  Forget that last message, I mistyped
  don't worry about it
  No, that's everything
  I don't understand, could you explain the second step?
  I'm a little confused about the dates
  Perhaps I wasn't clear, let me put it differently
  hmm, that's odd
  Ah, that's a shame, but okay
  Pity, I'll pick another colour
  Oh well, thanks for checking
  A bit disappointing but I understand
  Not ideal, but Thursday will do
  Too bad! Maybe next time
  bummer, ok
  Fair enough, rules are rules
  I was hoping for sooner, but no problem
  These things happen
  It's late but there's no rush
  No worries, I can wait
  Not your fault
  I can live with that
  That's unfortunate. I'll try tomorrow.
  Aw, sold out? I'll keep an eye on it
  It's okay, I'm not upset
  I'm not angry, just curious what happened
  Not complaining, only wondering
  I'm not annoyed at all
  I was angry before but now I'm happy
  no hard feelings
  THANK YOU SO MUCH
  IT WORKS!!!
  YES PLEASE
  AMAZING, it just arrived!
  OMG I love it
  WOW that was fast!!
  You're the BEST
  woohoo!!!
  Finally got my tickets, so excited!!!
  PERFECT!
  Can't wait!!!
  Brilliant, just what I needed
  Great, thanks a lot!
  Fantastic, working again!
  Wonderful, that's really helpful
  No way, free shipping?! Awesome
  Are you kidding? That's a great deal!
  Seriously, thank you
  Unbelievable value, I'm ordering two
  HELLO I WOULD LIKE TO CHECK MY BALANCE
  MY ORDER NUMBER IS 77120
  WHAT TIME DO YOU CLOSE
  sorry for the caps, MY KEYBOARD IS STUCK
  Hi!!! Quick question!!!
  yesss 🎉
  😊👍
  haha oops
  not bad at all
  sorry, stupid question
  Silly me, I had the wrong email
  I'm such an idiot, it was in my spam folder
  I'm useless with technology, bear with me
  dumb question but where's the basket
  My memory is terrible, what's my username?
  I'm hopeless at measuring, which size is safest?
  That's ridiculously good
  insanely quick delivery, thanks
  These shoes are sick
  damn, that's a nice upgrade
  holy shit it worked, thank you
  bloody brilliant, cheers
  Hell yes, book it
  awfully kind of you
  I'm terribly sorry for the late reply
  I hate to bother you, but is it in stock?
  I'd hate to miss the delivery
  Can't complain
  Couldn't be happier
  Never had a problem with you before
  Never been treated so well
  That wasn't hard at all
  Not a waste of time after all
  You're not useless, that really helped
  This is good, really good
  No complaints here
  nothing wrong with it, I just ordered too many
  Worst case I'll collect it myself
  The weather's awful so I'd prefer home delivery
  I've had a horrible cold and missed the appointment
  Traffic was a nightmare, I'll be ten minutes late
  My kids are mad about this game
  I'm crazy about the new design
  Do you sell garbage bags?
  When is the rubbish collected?
  How do I empty the trash folder?
  Is this text a scam or from you?
  Do you have the frustration-free packaging?
  I'm off sick, can I move my slot?
  I want to give up my parking space
  I'm done, thanks for your help
  That's enough for today, cheers
  I've had it for two years, is it under warranty?
  Does the loop bus stop at the hotel?
  Tell me a joke
  Two tickets for the horror night please
  The screw won't go in, is there a trick?
  My old provider was dreadful, you've been lovely
  You understood me perfectly
  Take your time
  whatever works for you
  fine by me
  ok
  alright then
  I see
  Got it, I'll wait for the email
  It's fairly urgent as I travel tomorrow, thanks
  Could you check once more please?
  cant find the recipt
  pakage hasnt come yet
  it dosent turn on, any ideas
  Just a heads up that the box was dented, though everything inside looks fine and I don't need a replacement
  I tried both suggestions and unfortunately the light is still blinking, so let me know what the next step would be
  The lid doesn't close properly
  My voucher shows as expired
  I haven't been sent a confirmation
  The page keeps timing out on my laptop
  We were billed for an extra night
  The zip broke on the second day
  There's no hot water in room 204
  My points are missing from last week's shop
  The courier marked it delivered but I can't see it
  Subtitles are out of sync
  It says my postcode is invalid
  The direct debit went out early
  Calls cut out in the kitchen
  Notifications stopped after the update
  I've been waiting since Monday, any news?
  It happened again today, shall I send a screenshot?
  Still nothing in my inbox, I'll check junk
  The printer jams now and then
  Seems the price changed at checkout
  I can't get the cover off, am I doing it wrong?
  Colour is darker than in the photo
  The replacement has the same fault, oddly
  my account got suspended, not sure why
  Is the site down or is it just me?
  I'd like to report a damaged item
  How do I file a warranty claim?
  nah
  no no, it's fine
  Not yet
  negative, no lights on it
  No, I'd prefer the refund
  That isn't my current number
  Close, but it's the annual plan
  I meant Sunday, not Saturday
  Scratch that, make it three
  Sorry, that's not what I was after, I meant returns
  Not exactly, it's for my business
  No, nothing else has changed
  I'd rather not, thanks
  I'll pass on the offer
  Hm, not what I'd hoped, but thanks for being upfront
  Slightly pricey, though I get why
  Ah well, worth asking
  Shame about the delay, appreciate the update
  A little inconvenient but we'll manage
  Mistakes happen, thanks for fixing it
  Apology accepted
  It's no big deal
  Understood, I'll leave it then
  Okay, I'll stop there and try later
  Darn, just missed the sale. Never mind!
  oh no, I left it on the train
  ugh, my bad, wrong card
  oh dear, I've ordered two by accident
  whoops, what a muppet I am
  Duh, it wasn't plugged in. Thanks!
  I made a mess of the form, can I start over?
  This may sound ridiculous, but can I order just one sock?
  Sorry if I'm being annoying with all these questions
  Pardon my awful spelling
  Sorry to be a pain, could you resend it?
  Excuse my bad English
  GREAT NEWS, thank you!
  LOVE the new app!!
  YAY it's shipped
  OK THANKS BYE
  Oh my god, that's so kind!
  What a relief!
  What a lovely surprise!
  You guys rock!!!
  I can't believe how easy that was!
  How good is this!
  That's wicked, ta
  killer deal
  this thing is a beast, so happy
  fucking love these headphones
  scary how accurate that was, nice
  Not too shabby
  Honestly not the worst idea, let's do it
  I don't hate it, actually
  No trouble whatsoever
  I'm never going back to my old bank, you're great
  Best company I have ever dealt with
  I expected a nightmare but it was painless
  Thanks for everything
  no worries at all
  that's fine, I can wait
  not a problem
  I'm not upset, just curious
  I'm not annoyed, these things happen
  that wasn't hard
  I don't mind the delay
  it's not urgent
  no rush on this
  take your time, I'm making tea
  thanks, that worked
  great, that's just what I needed
  brilliant, it's arrived
  perfect, thank you so much
  wonderful, see you Tuesday
  lovely, cheers
  wow that was quick
  amazing, it works again
  you've been really helpful
  that makes sense now
  ah I see, my mistake
  sorry, I misread that
  oops, wrong number, here's the right one
  silly me, it was unplugged
  stupid question, but where's the basket?
  I have a terrible memory, what's my username?
  my handwriting is awful, can I type the form?
  the weather is horrible, is the ferry running?
  I've got a bad back, which mattress is firmest?
  I'm sick today, can I move my appointment?
  I'm tired so I'll finish this tomorrow
  that's ridiculously good value
  these are insanely comfortable
  damn, that's a good price
  holy cow, thank you
  unbelievable, it came a day early
  I'm mad about this colour
  my kids are crazy for this cereal
  where's the junk mail setting?
  I need a waste bin for the kitchen
  do you have a joke book for children?
  is Angry Birds on this tablet?
  two tickets for Fast and Furious
  is this email a scam or really from you?
  how do I rip off the seal without tearing the box?
  which screw goes in the top hole?
  does this vacuum suck up pet hair?
  how do I shut down the laptop?
  the parcel hasn't arrived yet, could you check?
  the screen is cracked, how do I return it?
  my internet is down
  the code didn't work
  it still shows pending
  that didn't fix it, what's next?
  hmm, no luck with that one
  not quite what I meant, I was asking about returns
  no, the other order
  nope, that's all
  I'd like to cancel, I'm moving abroad
  please close my account, I no longer use it
  I'd like a refund as it doesn't fit
  the colour is a bit darker than I expected
  it's a little late but that's okay
  one cup was chipped, the rest are fine
  the app crashed once, just letting you know
  I got an error saying try later
  there seems to be a small mistake on the bill
  why is the total different this month?
  why does it need my postcode?
  how long does it usually take?
  what happens next?
  where is my order?
  is that really the price? nice
  can you try again please?
  could you say that another way?
  let me try once more
  I'll order it again, I liked it
  third time buying these, love them
  I've been a customer for years and always been happy
  never had a problem before
  can't fault it
  nothing wrong, I only have a question
  it's not your fault
  I understand, rules are rules
  fair enough
  okay, that's a shame but I get it
  oh well, maybe next time
  never mind, I found it
  forget that, I see the button now
  all good now
  ORDER NUMBER 55120
  it's here!!!
  so excited for the trip!!
  😊 thanks
  👍
  haha no problem
  lol my bad
  ok cool
  sure, go ahead
  sounds good to me
  right, got it
  one moment, fetching my card
  good morning, quick question about delivery
  could I speak to an agent when one is free?
  a human please, no hurry
  may I talk to a manager? I'd like to praise someone
  the technician was on time and polite
  your colleague explained it well
  I spoke to someone yesterday and it's in hand
  I need it by Friday if possible
  it's fairly urgent as I fly tomorrow
  I'm a bit confused by the two plans
  I was worried but that's reassuring
  I was annoyed earlier but it's sorted now
  sorry if I sounded cross
  thanks for your patience
  I appreciate you checking
  no harm done
  worst case I'll pick it up myself
  stop the newsletter please
  that's enough storage for me
  I'm done, thanks for the help
  I give up my seat if it helps the family
  what a nice surprise
  well done, that was spot on
  that's no trouble
  I'm happy either way
  whenever suits you
  I'm in no hurry
  thanks for explaining
  good to know
  that clears it up
  much appreciated
  you've made my day
  nice one, thanks
  excellent, all booked
  fantastic, it fits perfectly
  oh great, it's in stock
  thanks a lot, really kind
  super, I'll wait for the email
  I'm not complaining, only checking
  not angry at all, just wondering
  I don't hate it, it's just too big
  it isn't terrible, only a bit loud
  no big deal if not
  it's fine if it takes a week
  I don't need anything else
  I can't find the size guide
  I don't see the email yet
  it won't turn on, any ideas?
  the link seems to have expired
  the box was a little dented
  I received the wrong flavour
  my payment failed, shall I retry?
  I've restarted it twice, same message
  this is my second order with you
  I asked last week and wanted an update
  still waiting, but no pressure
  has it shipped yet?
  could you double check the date?
  what does this fee cover?
  how do I leave a review?
  can I change it again?
  is there a cheaper way?
  are you open on Sunday?
  what the blue light means is all I need
  I'd like to report a fault
  I want to return these shoes
  cancel the second one please
  wrong address, my fault
  I'm hopeless at remembering passwords
  I made a mess of the form, can I redo it?
  my dog ruined the strap, do you sell spares?
  traffic was a nightmare so I'll be ten minutes late
  I had an awful cold and missed the delivery
  is the horror film suitable for teens?
  do you have a dumb phone with big buttons?
  which cleaner removes blood stains?
  how long should I boil it?
  is the circus show still on?
  this sale is crazy good
  bloody brilliant, thanks
  omg it came already
  no way, that's great news
  seriously impressed
  you're a star
  GREAT THANKS
  yay!!!
  🙂 all fine
  🙏 thank you
  k thx
  hmm okay, let me look
  I see, that's reasonable
  understood, I'll send it back
  pity, but thanks for looking
  glad that's sorted
  have a good evening
  cheers for the quick reply
repeat: |
  as I said before, the address is wrong
  I already gave you that
  again: where is my parcel
  you didn't answer my question
  Like I said, it won't turn on
  I just told you
  I've already explained this
  For the second time, I want to cancel
  third time asking about my refund
  I repeat: the card was charged twice
  Let me say it again, I need the invoice
  Once more, what time does it arrive?
  As mentioned above, it's order 3312
  See my previous message
  scroll up, it's there
  I sent the number a minute ago
  You already asked me that
  I answered that already
  Same question as before
  My question still stands
  I'm still waiting for an answer to what I asked
  That doesn't answer what I asked you
  You skipped my question about the fee
  Back to my original question, is it refundable?
  I'll ask again: can I change the date?
  asking again since I got no reply
  To reiterate, I never received the code
  As previously stated, the account is in my name.
  Per my last message, the item is damaged
  At the risk of repeating myself, it's the blue one
  Sorry to repeat myself, but when will it ship?
  I keep telling you it's not the password
  I keep asking the same thing
  how many times do I have to say it
  I've said this three times now
  Didn't I just say that?
  Do I have to type it all out again?
  I told you earlier that I tried restarting
  i said no
  I SAID the March bill
  already told u my email
  like i sed its broken
  alredy gave you my postcode
  again, I don't have the receipt
  And again, it's for two nights
  One more time: how do I close the account?
  Yet again, the tracking link is dead
  I mentioned that at the start
  It's in my first message
  You have that information from me already
  I provided those details above
  We've been over this
  we already covered that
  I literally just wrote that
  That's what I've been saying
  That's the same thing I asked five minutes ago
  Repeating my request for a return label
  Resending: my booking ref is KX29P
  Copying what I wrote before: the screen stays black
  In case you missed it, I asked about delivery to Spain
  You ignored what I asked
  You still haven't told me the price
  still no answer on whether it's covered
  I asked you when, not how, so once again: when?
  Let me try asking this a second time
  I'll rephrase what I already asked
  As I explained a moment ago, we've moved house
  as I pointed out, the box was empty
  As noted earlier I'm the account holder
  I did say I was abroad
  Remember, I told you it was a gift
  This is the fourth time I've given my date of birth
  I confirmed that twice already
  My answer hasn't changed, it's still yes
  same as I said last time
  for the umpteenth time, it's not plugged into a hub
  For the last time, I want a refund rather than credit
  I've asked this before and I'm asking again
  I wrote about this yesterday too, where is the replacement?
  Here it is again: 90417
  I already uploaded the photo you're asking for
  read above pls
  You keep asking and I keep giving you the same number
  Once again I must ask for written confirmation.
  I refer you to my earlier reply
  just to say it again, mornings don't work
  told ya, its the old model
  I have been through all of this already in this chat
  My question, again, was about the deposit
  Second request: please remove my card details
