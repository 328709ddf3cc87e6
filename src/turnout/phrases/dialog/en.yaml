# Model-written phrases, one a line.
follow_up: |
  yes
  Yep.
  yeah
  yup, correct
  Sure
  ok
  Okay then.
  k
  Absolutely!
  YES
  y
  uh huh
  Of course.
  Exactly
  yes pls
  Affirmative
  Spot on.
  Yes, you've got all of it right.
  That's the one I meant, yes.
  Correct on every count.
  yeah thats it
  I confirm the details above.
  Confirmed
  Yes, I've read it through and everything matches what I told you.
  sure, why not
  Right, that's what I'm after.
  I believe so
  Yes I did
  It is, yes.
  I do
  yes, if you wouldn't mind
  Please do, that would save me some trouble.
  Definitely, let's get it sorted.
  yess
  Mm, I guess so.
  You understood me perfectly.
  All good, carry on.
  Yes, that's still current.
  Indeed it is
  Yeah, I'd appreciate that a lot.
  no
  Nope.
  nah
  n
  No, I haven't.
  Not yet
  not really
  I don't think so.
  No it isn't
  Never.
  Definitely not!
  Not that I know of
  no, not that one
  Afraid not.
  No, I wasn't given one.
  maybe
  Not sure, to be honest.
  I can't remember
  dunno
  Possibly, it depends on the cost.
  I'd have to check.
  Hang on, let me find it.
  one sec
  Give me a minute, I'm looking.
  ok I'm back
  I don't have it with me right now.
  Where would I find that number?
  No, I said Tuesday.
  Sorry, I meant the 14th, not the 4th.
  That's wrong, it should be three people.
  oops, typo. 5512 not 5521
  Actually make that half past six.
  Not quite. The date is fine but the time is off.
  No no, the other one.
  You've spelled my surname wrong, it has two Ls.
  I meant next week, not this week
  Wait, I gave you the old address.
  Scratch that, four of us.
  My mistake, it's in the evening.
  The other way round, from Leeds to York.
  Almost. Change the amount to 250.
  no i wanted the bigger one
  Correction: March, not May.
  Hold on, that's not the day I asked for.
  No, put it under my wife's name instead.
  Apologies, I got my days muddled. It's Thursday I need.
  PM, not AM
  That isn't the one I picked.
  No, in Portland, and for two.
  Everything's right apart from the postcode.
  I said fifteen, not fifty!
  tomorrow
  Today if possible.
  tonight
  Monday
  on Wednesday
  Next Thursday, please.
  this sat
  Sunday would suit me best.
  the 23rd
  June 8th
  12/03/2025
  2024-11-19
  3 October
  The day after tomorrow.
  end of the month
  Sometime next week.
  I was thinking of the 9th of this month.
  It's for the coming Friday.
  Let's say the first of April.
  Any weekday except Tuesday.
  over the weekend
  From the 6th until the 11th.
  I'd be starting on the 2nd and finishing on the 13th.
  We get in on Saturday and leave on Monday.
  I'll be coming back on the 18th.
  It happened yesterday afternoon.
  last Friday I think
  About two weeks ago.
  since this morning
  It started right after New Year.
  In a fortnight
  I need it by Thursday at the latest.
  as soon as you can
  The earliest date you have.
  I plan to go on Wednesday of next week.
  later today
  mid August
  My date of birth is 7 February 1986.
  10am
  14:30
  around noon
  7 in the evening
  quarter to nine
  Half past eleven would be ideal.
  Mornings are better for me.
  any time after 5
  before lunch
  Between 2 and 4, please.
  Put it down for 6:45 pm.
  I can't set off until after 09:15.
  I have to be there by 17:00.
  As long as I get there before ten, I'm happy.
  Early, eightish.
  late afternoon
  Let's try 1 o'clock.
  Tuesday at 3
  Friday, 19:30, five people.
  I'd want to leave on Sunday, some time after 11.
  It should get in no later than 8:30 on Monday.
  Tomorrow morning at ten, if there's a slot.
  I finish work at six so anything from then on.
  right now
  two nights
  3 days
  for a week
  About an hour.
  45 mins
  Six months
  just the one night
  We'll need it for five days altogether.
  It's been like this for almost a month.
  Four nights from Thursday, for three of us.
  A year, to begin with.
  $40
  200 euros
  £19.99
  about fifteen hundred
  The full amount.
  Just half of it for now.
  Make it 75 dollars.
  It came to 312.50 in total.
  I'd like to do six hundred and twenty bucks.
  no more than 100
  My budget is roughly 900.
  the minimum
  2
  one
  Three, please.
  just me
  There'll be six of us.
  two adults and a child
  Me and my partner.
  8 ppl
  A dozen.
  Only one is needed.
  I'll take four of them.
  We're a group of seven, maybe eight.
  It's for five people in all.
  both
  All of them
  A couple should do.
  Enough for everyone, so nine.
  Same number of people as before.
  For the same group, on the same day.
  Priya Raman
  It's Tom.
  My name is Helen Okafor.
  Under Martinez, please.
  last name Kowalski, first name Jan
  That's N-G-U-Y-E-N.
  Dr. Whitfield
  It's in my husband's name, David Cole.
  It goes to Amelia.
  The place is called the Copper Lantern.
  I think the name was Greenfield or something like that.
  It's for my mother.
  Manchester
  in Denver
  Toronto, Ontario
  downtown
  The north side, ideally.
  Somewhere central.
  near the river
  I'm in Austin at the moment.
  Try looking around Oakland.
  Search in Bristol, please.
  I'd prefer the east of the city.
  Anywhere within walking distance.
  Close to where I live.
  Keep it in the same neighbourhood.
  It ought to be in the south part.
  out in the suburbs
  Germany
  NYC
  We're based just outside Melbourne.
  from Boston
  to Glasgow
  Chicago to Seattle
  I'm setting off from Reading and heading to Bath.
  My starting point is San Diego.
  The destination is Lisbon.
  I'll be going to Norwich on Tuesday.
  Leaving out of Atlanta on the 5th, ending up in Miami.
  From my home to the office.
  Between the two places we just talked about.
  Pick me up at the main entrance.
  one way
  There and back.
  42 Alder Road
  1180 Westlake Ave, Apt 3B
  The address is 9 Mill Lane, Exeter.
  EX4 6QT
  zip is 60614
  Send it to my work address.
  Same address as last time.
  Use the one you have on file.
  #4471902
  ORD-55821
  The order number is 118-22047.
  ref XK29PL
  it ends in 4408
  My customer ID is C0093417.
  883920
  Here it is: AB7741203
  The code I got is 604 118.
  I've got two numbers here, which one do you want?
  sam.porter@example.com
  My email is lina_k@example.org
  you can reach me on 555-0142
  07700 900318
  By text, please.
  email is fine
  A call would be better.
  blue
  The black one.
  Dark green if you have it.
  in white pls
  Either red or grey.
  medium
  XL
  size 10
  I usually take a 42.
  The smallest you've got.
  One size up.
  the 256GB version
  Standard is enough.
  Premium, please.
  something cheap
  Mid-range, I suppose.
  The less it costs the better.
  Money's no object.
  I'd like it on the upmarket side.
  Nothing too pricey.
  Moderately priced would suit us.
  Four stars or better.
  It needs to have good reviews.
  Preferably one with parking included.
  It has to be wheelchair accessible.
  I'd want the refundable kind.
  By card.
  cash
  From the main one, not the joint one.
  It's for personal use.
  no preference
  I don't mind.
  Whichever
  either is fine
  Any will do.
  doesnt matter
  Up to you.
  Surprise me!
  I'm not fussy about the area.
  The price isn't important to me.
  I'm flexible on the time.
  Whatever you'd recommend.
  You choose, I trust you.
  No strong feelings, just pick a good one.
  Any day works, really.
  Not bothered, so long as it's nearby.
  It's all the same to me. What's your favourite?
  No particular type, but it should be affordable.
  I haven't got anything specific in mind.
  the first one
  Second option, please.
  number 3
  B
  the last one you mentioned
  I'll go with the cheaper one.
  The earlier of the two.
  Let's have the later slot.
  That one.
  The 10:20 looks best.
  I like the sound of the second place.
  Give me whichever is closest.
  The one with the best rating.
  the latter
  I'd rather have the one in the centre.
  Neither of those.
  none of the above
  I'll take the quickest.
  The one for $59.
  Let's go back to the first suggestion.
  What else have you got?
  Any others?
  Show me a few more.
  Is there a cheaper alternative?
  Do you have something earlier?
  anything later than that?
  I'm not keen on that one. Got another?
  Are those my only choices?
  Could you look again, a bit closer to town?
  next
  Keep looking, please.
  I've tried that one before and didn't like it. Something different?
  Can you suggest a different one in the same price bracket?
  Hmm, what other times are free?
  List them all for me.
  Is there one with better reviews?
  That's too far. Anything nearer?
  Too expensive for me, what's below that?
  See if there's another that fits.
  Okay, widen the search then.
  If that's full, try somewhere similar.
  Could you double check? There must be something.
  what about Friday?
  How about an hour later?
  And on Sunday?
  What if we did two nights instead?
  Would 4pm be possible?
  and in the west?
  What about the week after?
  Try Saturday then.
  Is the 20th any better?
  and for three people?
  How about in Dallas?
  Does it change if I go in the morning?
  And the other one?
  What about a mid-priced one, then?
  In that case, see if noon is open.
  Same thing but for tomorrow?
  How much is it?
  price?
  What would that cost me in total?
  Is that per person?
  Does that include tax?
  Are there any extra fees on top?
  how much for two
  What do they charge?
  Is it free to get in?
  Is it on the expensive side?
  Do I pay now or later?
  What's their number?
  Have you got a phone number for them?
  How do I get in touch with them?
  Where is it exactly?
  What's the street address?
  Could I have the postcode and the phone number too?
  Which part of town is that in?
  address pls
  How far away is it?
  Send me their address and contact details.
  How long does it take?
  How long will that last?
  What time does it start?
  When does it get in?
  And when does that one leave?
  Tell me the duration and the price, please.
  Where does it depart from?
  Is it direct?
  When can I expect it?
  How soon will it go through?
  What time do they close?
  How is it rated?
  Is it any good?
  How many stars has it got?
  What do other people say about it?
  Can I get a reference for that?
  What's my confirmation code?
  I'll need the reference number once it's done.
  Will I get that in writing?
  Could you email me the details?
  Is it still available?
  Do they have space that day?
  How many are left?
  Does it come in other colours?
  Do they have wifi there?
  Are dogs allowed?
  Is it suitable for kids?
  Can we sit outside there?
  What kind of place is it?
  What's it called again?
  Tell me more about that one.
  What's included?
  What's the difference between the two?
  Who is it with?
  Which company is that?
  Do I need to bring anything?
  Can I change it afterwards if I have to?
  Is there a deadline for that?
  Do they have a website?
  What type is it, and what does it cost?
  Sounds promising. Where are they and how are the reviews?
  Before I decide, how much would it be?
  Thanks, and what's the address?
  Great. How long will I have to wait?
  Perfect, could you also give me their phone number?
  Thank you. Is there a charge for that?
  Why is that?
  What does that mean?
  Sorry, could you repeat the time?
  Are you sure?
  Can you explain that more simply?
  how come?
  Which one was that again?
  Go ahead and book it.
  book it
  Yes, reserve that for me.
  I'll buy it.
  Please cancel it.
  Do it.
  proceed
  Okay, place the order.
  Let's lock that in.
  Sign me up.
  Yes, send it.
  Put it through, please.
  Could you hold it for me?
  Can you book that for four people on Saturday?
  Please reserve it for two at 18:15 and give me the reference.
  Get me three of those.
  I'd like to go ahead with the booking now.
  Yes, cancel the whole thing.
  Submit it.
  Fine, charge the card you have.
  Lovely, set it up for that day.
  I'm ready to pay for it.
  Grab that slot before it goes!
  That'll do. Book it for 3 nights starting Monday.
  Yes, I'd like to schedule it.
  Add it.
  Go on then, renew it.
  Give it another try with the new time.
  Can we move it to 8?
  Change it to Wednesday, please.
  Make it for five instead.
  Could you add one more person?
  Take one off, we're only three now.
  I'd like to switch to the larger one.
  Push it back half an hour.
  Can I extend that by a day?
  Use my other email for this.
  Keep the time but change the day.
  On second thought, I'll have the grey.
  Let's shorten it to one night.
  Actually, can it go to a different address?
  Bring it forward to the morning if you can.
  Leave everything else as it is.
  Lower it to 50.
  Add a note that we might be late.
  I've changed my mind about the date, the 27th is better.
  Not right now.
  No, don't book it yet.
  I'll pass on that.
  Maybe later, I'm only comparing for now.
  No need to reserve, I just wanted the details.
  I'd rather not.
  Let me think it over first.
  No, skip the extras.
  Hold off for the moment.
  That won't work for me.
  I can't make that time.
  no, too early
  Don't cancel it after all.
  I need to ask my partner before I commit.
  Without the add-on, please.
  Not at that price.
  Not just yet, but tell me what it costs.
  that works for me
  Sounds ideal.
  Perfect
  That suits us nicely.
  Fine by me.
  I can live with that.
  looks good
  Great, that's just what I had in mind.
  I like that one.
  Deal.
  Good enough
  That time is fine.
  Okay, that seems reasonable.
  Oh nice, that's cheaper than I thought.
  That should do the job.
  Alright, I'm happy with that choice.
  makes sense
  I see.
  got it
  👍
  Excellent, that fits my schedule.
  Hmm, okay, if that's the only one.
  still the same
  done, now what?
  That didn't help.
  I already tried that.
  Nothing happens.
  Same error as before.
  ok I've restarted it
  It's loading now.
  It worked for a second and then stopped again.
  I don't see that option.
  Where is that button?
  Now it's flashing orange.
  no change
  Okay, I'm on that page.
  What's the next step?
  It says "try again later".
  I did that twice already and it made no difference.
  still nothing
  Now it's even worse.
  Which one do I click?
  It's greyed out.
  Nothing has come through yet.
  I checked spam, not there.
  Can you send it again?
  The link doesn't open.
  It's asking me for a code now.
  Yes, it's plugged in.
  I'm on the latest version.
  It happens on both devices.
  Only sometimes.
  every single time
  I got as far as step three.
  Slow down, I'm still on the first bit.
  That fixed part of it.
  A bit better, but not right yet.
  stil not workng
  Should I try it once more?
  I've attached a screenshot.
  Here's the photo you asked for.
  Just sent it over.
  on my phone
  I'm using Chrome.
  Windows 11
  No, nothing changed on my side.
  It was fine until yesterday.
  And if that doesn't work?
  Okay, I can see it now.
  It just went back to the start.
  any update on that?
  So what happens now?
  That's what I did in the first place.
  It's quite urgent, so the sooner the better.
  Because I no longer need it.
  It was a gift.
  I bought it online.
  It's still in the box.
  This would be my first time.
  Yes, I'm the account holder.
  I've been with you about three years.
  Yes please, for two people at seven.
  No, Sunday, and make it the afternoon.
  Yeah, that's right. How much will it be?
  Correct. And where do I need to go?
  Yes, fine. Do they take cards?
  No, I'd prefer the 15th. Is it the same price?
  Okay, that one. Can you tell me when it ends?
  Area doesn't matter, but I need it for Tuesday.
  Somewhere in the centre and not too dear, if that exists.
  Sure, three of us, arriving Friday, staying until Sunday.
  I'd say around 6, but 6:30 is okay too.
  Either day, as long as it's after midday.
  Good, I'll take it. Please send the confirmation to my phone.
  Well, if there's nothing on Monday then I suppose Tuesday will have to do.
  We'd prefer the morning, because the kids get tired and cranky later in the day.
  I'm not certain of the exact date, but it was in the first week of September.
  Just pick one that has room for all of us and let me know the name.
  I only need the time and the cost for now, I'll sort out the rest myself.
  Yes, that all looks right to me, though I'd like a reminder the day before.
  Oh, I forgot to say, it has to be on the ground floor.
  Also it should be quiet.
  And make sure it's the same day.
  like I said, Thursday
  I already gave you that.
  The usual.
  other
  the old one
  A new one, please.
  monthly
  Once a year is fine.
  Just this once.
  I'll collect it myself.
  Delivered, please.
  In person if possible.
  Something Italian, maybe.
  By the window.
  A double.
  The basic one is all I need.
  I'd prefer a woman, if there's a choice.
  Economy's okay.
  Any brand.
  With the cover included, yes.
  Keep it private.
  Call it "weekly catch-up".
  Is that the soonest?
  So it's definitely confirmed?
  Did it go through?
  Can you read that back to me?
  wait what was the total again
  Could you give me its ID as well?
  And it's the same on weekends?
  Do I have to do anything else for it?
  Would they let me come a little early?
  How many options are there in that area?
  ok and how do i do that
  Can you do that for me from your end?
  Would it be cheaper midweek?
  The one after that, then.
  ok but not before the 10th
  I pressed it and the screen went blank.
  Yes to the first, no to the second.
  George Palmer
  Hannah Clarke
  Carlos Mendoza
  Fatima Hussain
  Kenji Watanabe
  Ingrid Larsen
  Chinedu Eze
  Megan O'Connor
  Luca Bianchi
  Aisha Begum
  william turner
  karen hughes
  Nguyen Van Minh
  Svetlana Ivanova
  Rajesh Patel
  Claire Dubois
  Jack Robinson
  Li Na
  Steven Adams
  Natalie Cooper-Reid
  Joseph Cohen
  Elizabeth Hale
  Diego Fernández
  Min-jun Park
  Thompson
  O'Brien
  Schneider
  Rebecca
  Andrew
  Mrs J. Fletcher
  Mr Harris
  My name is Laura Bennett.
  This is Paul Edwards.
  I'm Yusuf Demir
  It's under Kaminski.
  It should be in my husband's name, Mark Stevens.
  Harbour Logistics Ltd
  Acme Dental
  07/09/1991
  22/01/2026
  4/17/23
  30.06.2024
  1979-08-15
  September 2, 1968
  16 February 1993
  November 2021
  1997
  since Easter
  last Friday
  two months ago
  8821
  X7-4410-B
  INV-2024-0917
  1Z999AA10123456784
  AB12 CDE
  ending 0042
  +1 415 555 0134
  m.ortiz@example.org
  user jdoe_84
  M1 4BT
  94107
  8 Rue Lafayette, Paris
  Flat 3, 112 Station Road, Reading
  Sweden
  Brazil
  New Zealand
  Texas
  Birmingham
  Mumbai
  Mastercard
  Amex
  Apple Pay
  FedEx
  Royal Mail
  Sony
  Bosch
  Nike
  Amazon
  Vodafone
  Pixel 8
  MacBook Air
  Galaxy S22
  the Basic plan
  the family package
  a kettle
  the winter jacket
  a pair of headphones
  the garden chairs
  a washing machine
  the red sofa
  my son
  my mother
  my neighbour
thanks: |
  thanks
  Thank you!
  thx
  ty
  Cheers
  Many thanks.
  Thanks a million
  thank u so much
  Much appreciated.
  ta
  Brilliant, thanks for sorting that.
  You've been really helpful.
  That's all, thanks.
  That's everything I came for.
  Nothing else today.
  No, I'm all set.
  nope, thats it
  No thanks, we're done here.
  I think that covers it.
  All sorted now, thank you.
  bye
  Goodbye.
  Bye for now!
  see ya
  Have a lovely day.
  Good night
  Take care.
  Talk soon
  You too, bye!
  Thanks, have a good weekend.
  Okay, thanks anyway.
  I appreciate you taking the time.
  Great service, thank you.
  You're a lifesaver!
  Perfect, that answers my question.
  No more questions from me.
  I'm good, thanks
  That will be all for the moment.
  Thank you kindly, I have what I need.
  thanks for ur help
  thnaks
  Awesome, thanks a bunch 🙏
  Wonderful. Thanks and goodbye.
  I'll get back in touch if anything comes up.
  Got to go, thanks.
  We can end the chat here.
  Thanks for being so patient with me.
  That was easier than I expected, cheers.
  No, you've taken care of everything.
  Not today, but thank you for asking.
  ok thanks bye
  I'm grateful, really.
  Thanks for the quick reply.
  Super, that's me done.
  I can take it from here, thank you.
  Thank you for arranging all that, I'm looking forward to it.
  Nothing further. Kind regards.
  All the best
  THANK YOU
  cool, thanks
  That's a relief. Thanks again!
  Good to know, thanks for the info.
  No, that's plenty. Enjoy your evening.
  Right, I'll leave it there. Bye.
  Thanks for trying.
  I won't need anything more, thank you very much.
  Nice one, thanks mate
  Problem solved, you can close this.
  Yes, that's the lot. Thanks!
  later!
greeting: |
  hi
  Hello
  hey
  Hey there!
  Good morning
  good afternoon
  Good evening.
  hiya
  yo
  Howdy
  helo
  Hi 👋
  Greetings
  morning!
  I have a question
  can you help me?
  Hello, is anyone there?
  help
  I need some help please
  Hi, quick question.
  Hi, how are you today?
  Excuse me
  Is this customer support?
  Hello, I hope you can help me with something.
  I've got a problem.
  Sorry to bother you, do you have a minute?
  Dear support team,
  hi again
  Could I ask you something?
  anybody home?
  Hey, I'm a bit stuck and could use a hand.
  Am I in the right place to ask a question?
  Good day, I have an enquiry.
  HELLO??
  Hi, this is Maria.
  I was told to contact you here.
  start
  Hi there, first time using this chat.
  I'm not sure who to ask about this.
  hello, i need assistance with a couple of things
opener: |
  My parcel was due on Monday and still hasn't turned up.
  I want to return a pair of boots that don't fit.
  Is the oak dining table back in stock?
  my discount code is rejected at checkout
  How do I check what's left on a gift card?
  There's a payment on my credit card I don't recognise.
  I'd like to open a savings account for my daughter.
  lost my debit card, pls block it
  What mortgage rates do you offer first-time buyers?
  I need to wire money to a supplier in Poland.
  Can I get a personal loan to buy a car?
  The cash machine kept my card.
  My broadband drops out every evening.
  I'd like to bring my mobile number over from another network.
  How much is roaming in Turkey?
  need a replacement SIM
  The TV box shows no signal on any channel.
  Find me a flight to Madrid in early May.
  My suitcase didn't arrive at the baggage belt.
  I'm after a hotel near the conference centre.
  Which trains run to Edinburgh on Sunday mornings?
  I want to hire a van for moving day.
  Send a taxi to the library, please.
  Do coaches to Philadelphia run overnight?
  Can I take my bike on the ferry?
  Do I need a visa for a week in Vietnam?
  We'd love a table somewhere that does good seafood.
  What museums are worth seeing around here?
  I need to see a doctor about a rash.
  Can you refill my blood pressure prescription?
  Are my blood test results ready?
  I chipped a tooth and need a dentist today.
  Looking for a therapist who does evening sessions.
  I'd like to book an eye test.
  My dog is due for his vaccinations.
  How many days of annual leave do I have left?
  My payslip is missing last month's overtime.
  How do I apply for parental leave?
  Where do I submit travel expenses?
  I applied for the analyst job and haven't heard back.
  I need a letter confirming my employment.
  VPN won't connect from home
  I'm locked out of my work laptop.
  The third floor printer keeps jamming.
  Please give me access to the finance shared drive.
  I think I clicked on a phishing email.
  forgot my password
  How do I add more seats to our team plan?
  Your API has been returning 500s since noon.
  I want to export all my projects to CSV.
  We need to set up single sign-on.
  Please delete my account and all my personal data.
  The app crashes whenever I open the camera.
  I've been billed twice for my subscription.
  Could someone give us a product demo?
  My domain expires next week, how do I renew it?
  I need to renew my passport.
  Our bins weren't collected this week.
  How do I appeal a parking fine?
  There's a huge pothole on my street.
  When is the deadline for filing my tax return?
  I want to register to vote.
  Am I eligible for housing benefit?
  How do I get a copy of a birth certificate?
  I'd like to submit a gas meter reading.
  The power is out in our whole building.
  Why has my water bill doubled?
  Can I get a quote for solar panels?
  Someone reversed into my car and I need to make a claim.
  Does my home insurance cover a burst pipe?
  I want to add my son to my health plan.
  How do I increase my pension contributions?
  I'd like to sell some of my shares.
  The boiler in my flat has stopped working.
  I'm hunting for a two-bedroom apartment to rent.
  When do I get my tenancy deposit back?
  My car needs its annual service.
  I've broken down on the motorway and need a tow.
  The charging station won't release my cable.
  Can I freeze my gym membership over the summer?
  I'd like a haircut and colour on Saturday.
  Are there tickets left for the jazz festival?
  What's showing at the cinema this evening?
  My food delivery arrived cold and the drinks are missing.
  I want to change my grocery delivery slot.
  How do I enrol in the evening accounting course?
  I need an official copy of my transcript.
  Can I renew my library books online?
  Do you have nursery places for a two-year-old?
  My washing machine won't drain, is it under warranty?
  Cracked my phone screen, how much is a repair?
  My loyalty points have disappeared.
  I'd like to send flowers for a birthday.
  I want to make a complaint about one of your drivers.
  Please stop sending me marketing emails.
  How do I set up a monthly donation?
  I need a solicitor to look over a lease.
  My game purchase isn't showing in my library.
  The video keeps buffering on my smart TV.
  My newspaper hasn't been delivered all week.
  I need a cleaner for an end-of-tenancy clean.
  We've got mice and need pest control.
  What does a small storage unit cost per month?
  My shipment is stuck at customs.
  I left my umbrella on the number 12 bus.
  Hi, I'd like to reserve a meeting room for ten.
  Hello, my office badge stopped opening the doors.
  Good morning, I need a VAT invoice for last quarter.
  hey my thermostat wont pair with the app
  Hi there, we're planning a wedding and need a caterer.
  The card reader in my shop is declining every payment.
  When will my seller payout arrive?
  I'm moving house and need my post redirected.
  Can I book a driving test for next month?
  My burglar alarm keeps going off for no reason.
  Do you have a pitch for a campervan in July?
  I'd like to order 500 business cards.
  What are your store's opening hours over Easter?
  I want to speak to a human agent.
  Can I pay my overdue balance in instalments?
  Is there a student discount on the season pass?
  I'd like to reserve a tennis court.
  Which cabins are available on the Norway cruise?
  My two-factor codes go to a phone I no longer have.
  I'd like to exchange dollars for yen.
  Help me find a guesthouse by the coast for our anniversary.
  Can I swap my Friday shift with a colleague?
  I have to cancel my physio appointment.
  Is my stroller affected by the safety recall?
  Our website's SSL certificate has expired.
  I want to trade in my old tablet.
  Do I need planning permission for a loft conversion?
  My student loan repayment looks too high.
  I'm trying to find airport parking for ten days.
  Need a plumber, the kitchen tap is leaking
  Can you set up a standing order for my rent?
  How do I upgrade to business class with miles?
  The e-scooter ride didn't end and I'm still being charged.
  I'd like to volunteer at the food bank.
  My suit came back from dry cleaning with a stain.
  What are the visiting hours on the maternity ward?
  Great, thanks. I also need a hotel for that weekend.
  Different question: how do I change my billing address?
  No. Now can you check my account balance?
  Thanks! Next, I need a cab to the airport.
  Perfect. Could you also find us a restaurant for dinner?
  While I have you, my router keeps rebooting.
  One more thing, I never got the refund for my jacket.
  Also, how do I order a new credit card?
  OK that's sorted. Now I need train tickets to Cardiff.
  Unrelated, but can I get a copy of my last invoice?
  By the way, is my car insurance due for renewal?
  Yes, actually. I'd like to book a flu jab.
  Before I go, how do I reset my PIN?
  On another note, my laptop battery is swelling.
  Cool. Can you look up flights home as well?
  Forget that. I want to close my account.
  Never mind, just tell me where my parcel is.
  That's fine. I'm also looking for things to do in town.
  Separate issue: my colleague can't log in to the dashboard.
  Thanks for that. What's the policy on working from abroad?
  oh and i need to update my direct debit
  Got it. Now, about my electricity bill, why is it estimated?
  Good. I'll need a rental car when I land, too.
  Not now. Can you find me a dermatologist instead?
  Lovely. Are there any concerts on while I'm there?
  Second thing: I want to downgrade my plan.
  Alright, moving on. How do I claim for a delayed flight?
  I have another problem, the lift in our block is broken.
  Cheers. Any chance you can book me a massage too?
  And can you transfer 200 to my savings account?
  That helps. I also wanted to ask about life insurance.
  New topic: I need a parking permit for my street.
  No thanks. But I do need to change my delivery address.
  Almost forgot, my daughter needs a school bus pass.
  Sounds good. Now help me find somewhere to stay.
  Okay. Apart from that, my voicemail isn't working.
  Thank you. Could you also tell me how to enrol in the dental plan?
  Right, and the other reason I wrote is a damaged bookshelf I received.
  Switching gears, do you offer business loans?
  btw my gift voucher has expired, can it be extended
  Excellent. After that I'd like to get bus tickets to Sacramento.
  Leave that for now. I need to report a stolen phone.
  That's done then. Can I order a second monitor for my desk?
  Yes, there is. I'd like to dispute a late fee.
  Super. I also have to reschedule my MRI scan.
  Fine. What about getting my boiler serviced?
  Thanks. My wife wants to know how to join the loyalty programme.
  As well as that, I need travel insurance for the trip.
  Something else: how do I turn on two-factor authentication?
  No, that's okay. Can you find a pharmacy that's open late?
  Great. Now I want to buy tickets for the football match.
  While we're at it, please cancel my magazine subscription.
  Understood. I've also got a question about my tax code.
  ok next, the webhook isnt firing for new orders
  Brilliant. Is there a theatre or gallery we could visit afterwards?
  Last thing, I need a sick note for my employer.
  Appreciate it. Can you help me set up a new starter's email account?
  Totally different matter, but the streetlight outside my house is out.
  That works. I'd also like to raise my overdraft limit.
  Hmm, skip it. Show me houses for sale in the area.
  Thanks a lot. Do you also do tyre changes?
  In addition, we require a quote for 200 office chairs.
  Now that's booked, I need a dog sitter for those days.
  Good to know. How do I redeem my air miles?
  Wait, I also need to add a driver to my policy.
  Nice. Can I get a data add-on for my phone as well?
  I'll think about it. Meanwhile, can you send my bank statements for March?
  Yes, one other thing: my headphones won't charge.
  Okay thanks. I'm also trying to find a yoga class.
  With that out of the way, let's look at my pension.
  No, but I would like to order a birthday cake.
  Awesome, and could you get me a ride to the venue?
  Another question, when are tuition fees due?
  Thanks, that's clear. How do I get a bulky item collected?
  Plus I need to change the name on my account after getting married.
  That's all for the flight. Now I need a place to eat near the terminal.
  Enough about the bill. My internet is painfully slow.
  The hotel's sorted, so can we look at train times?
  Besides the refund, I want to ask about your trade account.
  Glad the login works. Now my reports won't download.
  Before I forget, the air conditioning in room 4 is leaking.
  ty. also how do i get a replacement ID badge
  Sure. And I'm going to need a babysitter on Friday night.
  Not that, I want help with a chargeback.
  Wonderful. Next on my list is renewing my driving licence.
  Alright. Can you tell me whether my visa application has been approved?
  Thanks. On a separate subject, I'd like to report a rude employee.
  Good, good. I also want to pre-order the new console.
  Oh, while you're here, do you buy back used textbooks?
  Okay, different thing, I smell damp in the bathroom and want an inspection.
  Yes please, I'm also in need of an optician.
  That's great. Could you check if my salary has been paid in?
  Let's park that. How do I connect the calendar integration?
  Done. Now please schedule a courier pickup.
  No worries. Can I rent skis at the resort instead?
  Thanks again. Is there a hairdresser nearby with a free slot?
  Quick extra question: can I get a smart meter installed?
  I also need to pay my council tax.
  Can you additionally book a guided city tour?
  Right. My other issue is that the mobile app logs me out constantly.
  Perfect, thank you. I'd like to send some money to my brother now.
  Noted. Where can I find the mandatory safety training?
  Ok. And my contact lens order, has that shipped?
  Makes sense. Now, can I switch to a fixed energy tariff?
  Thanks, and I'd like to rent a movie for tonight.
  No, I'm done with that. I need a locksmith.
  Then there's my mother's care home invoice, which seems wrong.
  Fair enough. How do I put parental controls on the tablet?
  Great! We also want to hire bikes for the day.
  Just one more: can I get proof of no claims?
  Cancel that search, I'd rather look at holiday cottages.
  That's good news. Can you also restore a folder I deleted?
  Thank you. I need directions to the nearest hospital as well.
  Actually there's something else, my crypto withdrawal is still pending.
  ok cool. i wanna upgrade my phone too
  Aside from that, how do I nominate a beneficiary?
  Yep. Now find me a lunch spot with vegan options.
  Thanks. Changing the subject, is the swimming pool open to non-members?
  I'm also wondering how to get my prescription delivered.
  Very good. The next item is a purchase order that needs approval.
  No booking for now. Could you look for a bus instead?
  Oh, and the dishwasher you installed is making a grinding noise.
  That answers it. Can I also apply for a credit limit increase?
  Sorry, another one: how do I remove a review I posted?
  Cheers for that. I need to get my cat microchipped too.
  Now for the second request, a licence key for the design software.
  Okay, and could you register me with a new GP?
  Lovely, thanks. Do you do gift wrapping on jewellery orders?
  We can come back to that. First I need to report a water leak.
  Alright then. I'd like to hand in notice on my flat.
  Thanks! Oh, I need a wheelchair at the station as well.
  Good. Can you put a dentist appointment in my calendar too?
  Also wanted to ask, when does the performance review cycle start?
  Fine, forget the upgrade. How do I unlock my handset?
  Got that. Separately, our database backups failed last night.
  That's perfect. I need a removal company for the same week.
  And another thing, your technician never showed up for the fibre install.
  Thank you, now I'd like to check in for my flight.
  Nope. Tell me about your wedding photography packages.
  Okay great, I also need to top up my travel card.
  Since I'm here, can I order more printer ink?
  Yes, I'd also like to sign my son up for swimming lessons.
  The zip on my new tent broke the first time I used it.
  How do I get a fishing licence?
  I'd like to insure my horse.
  My hearing aid keeps whistling.
  Someone has taken over my social media profile.
  We need a certified translation of a marriage certificate.
  I was charged a toll for a road I never drove on.
  Can I order heating oil for next week?
  I want to give blood, where can I register?
  The vending machine in the lobby took my money.
  How do I file for unemployment benefits?
  My wine club box came with a smashed bottle.
  I'd like to get a ring resized.
  Our forklift is due its inspection.
  My exam certificate has the wrong name on it.
  Can we hire the community hall for a children's party?
  There's a mistake on my credit report.
off_topic: |
  What's the capital of Mongolia?
  how tall is mount kilimanjaro
  Who painted the ceiling of the Sistine Chapel?
  Which river is longer, the Nile or the Amazon?
  When did the Berlin Wall come down?
  How many keys are on a piano?
  Who invented the zipper?
  What language did the Aztecs speak?
  Name the seven wonders of the ancient world.
  Why is it called a baker's dozen?
  Which country has the most islands?
  How were the pyramids built?
  Did Vikings really wear horned helmets?
  what's the oldest city on earth
  Who was Henry VIII's fourth wife?
  Where does the word "salary" come from?
  How deep is the Mariana Trench?
  What's the rarest letter in English?
  Who was the Greek god of the sea?
  Tell me something odd about the Middle Ages.
  What do the Olympic rings stand for?
  how many time zones does russia have
  Was Napoleon actually short?
  What happened to the library of Alexandria?
  Which flag has a dragon on it?
  Solve 3x + 7 = 22.
  Write my essay on Macbeth.
  whats the derivative of sin x
  Explain photosynthesis for a year 7 class.
  List three causes of the First World War.
  Is 91 a prime number?
  Conjugate the Latin verb amare.
  How do you find the area of a trapezoid?
  What does the green light symbolise in Gatsby?
  Balance this equation: H2 + O2 = H2O
  What's the difference between a simile and a metaphor?
  can u do my geometry homework
  Prove that the square root of two is irrational.
  Summarise Moby Dick in one line.
  I need ideas for a science fair volcano.
  What's an oxbow lake?
  Give me the first twenty digits of pi.
  Mitosis versus meiosis, go.
  What is iambic pentameter?
  Convert 1994 to Roman numerals.
  Do we have free will?
  Why is there something rather than nothing?
  Are we living in a simulation?
  Is it ever right to lie?
  What happens after we die?
  Would you pull the lever in the trolley problem?
  Is mathematics invented or discovered?
  What did Nietzsche mean by eternal return?
  Is a hot dog a sandwich?
  does god exist
  Can a machine ever be conscious?
  How do I know your red is the same as my red?
  What makes a life worth living?
  Is time an illusion?
  If you replace every plank, is it the same ship?
  Explain Stoicism to me.
  Is beauty objective?
  chicken or egg, which was first
  Who's going to win the next election?
  What do you think of the prime minister?
  Is socialism better than capitalism?
  Should the monarchy be abolished?
  politicians are all the same if you ask me
  Explain the electoral college.
  Are you left wing or right wing?
  Will there be a third world war?
  Who was the worst president in history?
  What is a filibuster?
  Does the United Nations achieve anything?
  Did you watch the debate last night?
  Should the voting age be sixteen?
  Why did the Soviet Union collapse?
  Who won the 1998 World Cup?
  Messi or Ronaldo?
  Explain the offside rule.
  How long can a cricket test match last?
  that referee was a disgrace
  What's the marathon world record?
  Who has the most Wimbledon titles?
  Why is zero called love in tennis?
  How do you throw a curveball?
  Is Jordan better than LeBron?
  My team got relegated again.
  What's the best chess opening for black?
  How many players are on a rugby side?
  How heavy is a sumo wrestler?
  What are the rules of curling?
  COME ON YOU REDS
  Who's the fastest Formula 1 driver ever?
  Do penguins have knees?
  Why do cats purr?
  How many hearts does an octopus have?
  Could a gorilla beat a bear?
  what do hedgehogs eat
  Are zebras black with white stripes?
  How long do giant tortoises live?
  Do fish get thirsty?
  Why are flamingos pink?
  What's a group of crows called?
  How do bees make honey?
  Can dolphins recognise themselves in a mirror?
  What was the biggest dinosaur?
  Is a platypus venomous?
  do cows have best friends
  How do birds know where to migrate?
  What noise does a giraffe make?
  Tell me about axolotls.
  Why do wombats poop cubes?
  How fast can an ostrich run?
  Why is the sky blue?
  What's inside a black hole?
  How far away is Andromeda?
  Explain quantum entanglement like I'm five.
  Why isn't Pluto a planet any more?
  How hot is lava?
  What causes the northern lights?
  is there life on mars
  Why does ice float?
  How old is the universe?
  What's the atomic number of tungsten?
  How do magnets work?
  Why do we yawn?
  What would happen if the moon vanished?
  Can anything go faster than light?
  How do tectonic plates move?
  What is dark matter made of?
  Why do onions make you cry?
  Are all snowflakes really different?
  How many neurons are in a brain?
  Is time travel possible?
  Why do leaves turn red in autumn?
  How old is Tom Hanks?
  Who is Taylor Swift dating?
  Is Elvis still alive?
  What's Lady Gaga's real name?
  Why did the Beatles split up?
  Who played Gandalf?
  how tall is the rock
  Which actor has won the most Oscars?
  Any royal gossip?
  Who is Banksy, really?
  What's Beyonce's best album?
  Explain the ending of Inception.
  Who would win, Batman or Iron Man?
  Is Keanu Reeves as nice as people say?
  Which Hogwarts house would I be in?
  Name all the Kardashians.
  Was Snape good or evil?
  Who shot first, Han or Greedo?
  How do I build a birdhouse?
  What's the best way to sharpen a chisel?
  how to fold a paper crane
  Teach me to knit a scarf.
  How do I start a sourdough culture?
  When should I prune roses?
  How do you tie a bowline?
  I want to make candles out of old crayons.
  How can I get better at juggling?
  Steps for tie-dyeing a shirt?
  How do I light a fire without matches?
  How do you whistle with two fingers?
  What's the trick to solving a Rubik's cube?
  How do I draw realistic hands?
  Can I grow an avocado from the stone?
  how do i make slime
  Show me how to play a barre chord.
  How do I carve a pumpkin?
  What's the secret to a good compost heap?
  How do you skim a stone?
  How do I do a cartwheel?
  Best way to build an igloo?
  Bark like a dog.
  Sing me a sea shanty.
  Talk like a pirate from now on.
  Count backwards from a million.
  Open the pod bay doors.
  make me a sandwich
  Write a haiku about fog.
  Pretend you're a medieval knight.
  Self-destruct in five seconds.
  Say something in Klingon.
  Do a barrel roll!
  Beam me up.
  Roast me.
  Guess what number I'm thinking of.
  Draw a unicorn with letters.
  Recite the alphabet backwards.
  Tell me a ghost story.
  Make it stop raining.
  Rap about broccoli.
  Read my palm.
  Give me a riddle.
  Invent a name for my dragon.
  Let's play rock paper scissors.
  Fetch me the moon.
  Turn me into a frog.
  Reply only in emojis.
  my cat just jumped on the keyboard
  Ugh, it's pouring outside.
  I had the weirdest dream about my teeth.
  My neighbour is practising the trombone again.
  just burnt my toast lol
  I'm so bored.
  There's a squirrel staring at me through the window.
  My toddler has put a colander on his head.
  I could really go for a nap.
  I think I'll grow a beard.
  Mondays, am I right?
  The sunset here is gorgeous.
  My grandma turned ninety last week.
  I've had four coffees and I can hear colours.
  I can't get this song out of my head.
  Just saw a double rainbow!
  my socks don't match today
  I finally finished a thousand piece jigsaw.
  I used to have a hamster called Kevin.
  Somebody in this office is microwaving fish.
  My tomatoes are doing really well this year.
  I sneezed six times in a row.
  The dog is snoring so loudly.
  I hate folding laundry.
  My brother thinks he can beat a goose in a fight.
  Autumn is my favourite season.
  oh look, it's snowing
  I stubbed my toe on the way to the sofa.
  We had lasagne three nights running.
  I never did learn to ride a unicycle.
  love you mum, see you at the weekend xx
  Pineapple belongs on pizza and I won't hear otherwise.
  asdfghjkl
  qwerty uiop
  jjjjjjjjjjj
  xkq zzv brrp
  blah blah blah
  lorem ipsum dolor sit amet
  ;;;;///
  fnord wibble snark
  banana banana banana
  sdf sdfsdf sd
  purple monkey staircase
  la la la laaaa
  zxcvbnm,./
  beep boop
  hgfhgf jhgjhg
  the spoon whispers at sideways o'cheese
  %%$#@!&*
  meow
  oogly boogly
  aaaaaaaaaaaaa
  mmmnnn bvcx
  skibidi bop
  wubba wubba
  🦆🦆🦆
  ploof gribble tannywack
  Do you dream?
  What's your star sign?
  Will you marry me?
  If you were a vegetable, which would you be?
  Are you afraid of the dark?
  Would you rather fly or be invisible?
  Do you believe in aliens?
  Is Bigfoot real?
  What are next week's lottery numbers?
  Does my crush like me back?
  What does it mean when you dream about falling?
  How would I survive a zombie apocalypse?
  Was the moon landing faked?
  Where is Atlantis?
  How much wood would a woodchuck chuck?
  Knock knock.
  What rhymes with orange?
  Are Leos and Scorpios compatible?
  Why do socks vanish in the wash?
  How many golf balls would fit inside a whale?
  What should I be for Halloween?
  Do vampires have to floss?
  What colour is a mirror?
  Is Mercury in retrograde?
  Think of a good name for a punk band.
  Crossword clue, seven letters, "wandering minstrel".
  How does Santa get round everyone in one night?
  If everyone on earth jumped at the same moment, would the planet move at all?
  Settle an argument between me and my flatmate: is cereal technically a kind of soup?
  I've been wondering all day whether the Romans would have liked jazz.
  My uncle swears he once saw a UFO over a cornfield, do you think he's making it up?
  Write a limerick about a walrus who wants to be a ballet dancer.
  What's the airspeed of an unladen swallow?
  Who would be the best dinner guest from history?
  Why do British people talk about tea so much?
  How do I beat the Ender Dragon?
  Which Pokemon is the strongest?
  Is modern art a scam?
  What was the first word ever spoken?
  Can plants hear music?
  Why is a raven like a writing desk?
reply: |
  Which day would suit you?
  What date did you have in mind?
  And at what time?
  Do you prefer morning or afternoon?
  When would you like it to start?
  When do you need it by?
  How long do you need it for?
  When did this first happen?
  Could you give me a date and a rough time?
  Until which date?
  Is there a time you need to be there by?
  Is that for today or another day?
  Which city should I search in?
  Is there an area you'd prefer?
  Where will you be starting from?
  And where to?
  What address should I use?
  May I have your postcode?
  Which location is most convenient for you?
  Tell me where from, where to and on which day.
  How many people is it for?
  How many would you like?
  What amount?
  Roughly how much do you want to spend?
  Is it just for you, or are others joining?
  What name should I put it under?
  Could you spell your surname for me?
  Who is it for?
  What's the best number to reach you on?
  Please enter the email address you registered with.
  Do you have the reference number to hand?
  I'll need the last four digits, please.
  Can you confirm your date of birth?
  Which size do you need?
  Any preference on colour?
  Are you after a particular type?
  Which one do you mean?
  Sure, I can help with that. Can you tell me a little more?
  No problem. I just need a few details first.
  Sorry to hear that. What exactly are you seeing?
  How would you like to pay?
  Is there anything it must include?
  Just to check: Tuesday at 3 pm, for two. Correct?
  I have you down for the 14th. Is that right?
  So that's three, starting Friday. Shall I go ahead?
  Please check these details: 12 June, 10:30, under the name Patel.
  You'd like to change it to Thursday, yes?
  Let me read that back: 42 Alder Road. Have I got it right?
  Are you sure? This can't be undone.
  Okay, updated to four people at 7 pm. Does that look right now?
  I'm about to put through $250. Do you approve?
  Is this the one ending in 4408?
  Got it, tomorrow instead. Everything else stays the same?
  Reply YES to confirm.
  Before I submit this, is the information above accurate?
  Should I use the details we have on file?
  Do you want me to reserve it?
  Shall I set that up for you now?
  Would you like to proceed with this one?
  I can hold it for 24 hours if you'd like.
  I have 9:00, 11:30 or 15:45. Which do you want?
  There are three options that match. Want to hear them?
  I found 12 results. Can we narrow it down by price or area?
  How about the one on Park Street? It's very well reviewed.
  You can have standard or premium.
  The earliest I can offer is Wednesday at 8:15.
  There's one in the centre and two in the north.
  My suggestion would be the second one, as it's the best value.
  Another possibility is Saturday at noon. Would that do?
  We have it in black, navy and white.
  The cheapest is $35 and the fastest is $60.
  Would you like it by email or text?
  I can either replace it or refund you. Which would you prefer?
  There's a good one about ten minutes from you. Interested?
  Quite a few fit that description. Do you have a price range?
  Here's one more: slightly dearer, but closer.
  The best match is Maple House, rated 4.4.
  One leaves at 10:05 and gets in at 11:50. Does that suit?
  Would you like to see some alternatives?
  Yes, that's available.
  Good news, there are two left.
  It costs $48.
  The total comes to £126.40, tax included.
  That would be 15 euros each.
  There's no charge for that.
  It's in the mid price range.
  A fee of $10 applies. Is that okay?
  Prices start at 29 a month.
  They're at 210 Harbor Street.
  The address is 7 Orchard Way, and the postcode is LS6 2AB.
  It's on the west side, next to the park.
  You can call them on 555-0177.
  Their number is 020 7946 0321.
  Your reference is QT48ZK.
  I've found it under number 771204.
  It takes about 40 minutes.
  That usually needs three to five working days.
  They're open from 9 to 6.
  It has a rating of 4.2 out of 5.
  Yes, that's included.
  No, unfortunately they don't offer that.
  It's due on Thursday.
  It starts at 7 and ends around 9:30.
  You can change it free of charge up to a day before.
  It's currently showing as in progress.
  I couldn't find anything matching that. Shall I try different dates?
  Nothing is available at that time, I'm afraid.
  That day is full. Would another work?
  No results in that area. Can I look further out?
  There's none in that price range. Would you consider spending a bit more?
  I don't see a record with that number. Could you check it?
  That slot has just gone, but 6:30 is free.
  Sorry, that one's sold out. Want something similar?
  It didn't go through for those dates. Perhaps a shorter period?
  Those are the only ones I have. Do any of them appeal?
  One moment while I look that up.
  Let me check for you.
  Thanks, I have your details in front of me.
  Bear with me, this will take a few seconds.
  Okay, noted.
  Please try turning it off and on again, then tell me what happens.
  Do you get an error message?
  Open Settings and choose the second option.
  I've sent you a code. What does it say?
  Could you try once more now?
  Did that make a difference?
  Can you send me a photo of it?
  Which device are you using?
  Has anything changed recently?
  I've just resent it. Has it arrived?
  Next, press Continue at the bottom of the page.
  Have you used us before?
  May I ask the reason?
  Is this a one-off or recurring?
  Are your dates flexible?
  What would you like to change it to?
  Would you like to add any extras?
  Is it urgent?
  Which of the two should I cancel?
  Certainly. For how many, and when?
  Thanks, Anna. And your last name?
  Great choice. What day should I book it for?
  Understood. Do you have a second choice?
  Happy to do that. Which account is it for?
  I see two on your profile. Is it the more recent one?
  Would you like the address or the phone number?
  Do you want more details about it?
  ok, and the time?
  Almost done! I only need a contact number.
  Does the location matter to you?
  We'd need a deposit of 20% to secure it.
  You'll need to bring some ID along.
  The main difference is that the second one is flexible.
  That's right, it's the same price on weekends.
  Apologies for the mix-up. What should it be?
  Sure, take your time.
  It's about two miles away.
  If you can do a day later, I have far more choice.
  Do you know the name of it?
  What do you think of that one?
closing_reply: |
  Is there anything else I can do for you today?
  Anything else?
  All done! Need anything more?
  That's booked. Your reference is HN52WD. Can I help with something else?
  You're all set.
  Your request has been submitted.
  Done. A confirmation is on its way to your inbox.
  It's been cancelled. What else can I do for you?
  I've updated that for you. Was there anything further?
  Glad I could help!
  You're welcome. Any other questions?
  My pleasure. Have a lovely day.
  That went through successfully.
  Everything is confirmed for Friday. Will that be all?
  Great, I'm happy it's working now. Anything else on your mind?
  The change has been saved.
  Your order is placed. Do you need help with anything besides that?
  I've passed this to the team and they'll be in touch. Anything more in the meantime?
  That's sorted. What's next?
  Does that cover everything?
  No problem. Let me know if you need something else.
  Okay, I won't book it. Is there another thing I can help with?
  Understood, I'll leave it as it is. Anything else today?
  Payment received, thank you.
  The refund has been issued and should show within five days.
  Thanks for getting in touch. Goodbye!
  Enjoy!
  Your reservation is confirmed, and we look forward to seeing you.
  I've sent you all the details. May I assist with another matter?
  Have I answered all your questions?
  Happy to help. What else would you like to do?
  That's taken care of.
  Case 60318 is now open and you'll get updates by email. Anything to add?
  Success! It's scheduled for 10 am.
  If anything else comes up, just message us here.
  Would you like help with a different topic?
  Alright. Is that everything for now?
  It's all arranged, there's nothing more you need to do.
  Consider it done. Any other requests?
  I hope that helps. Feel free to ask me anything else.
  We're finished here unless you need something more.
  Your details are now up to date.
  Booked and paid, the total was $84. Need anything else while you're here?
  Thanks for your patience, the issue is resolved.
  Very well. How else may I be of service?
  Sure thing! More questions?
  I've made a note on your file. Is there something else to look at?
  It's on its way. Can I do anything more for you?
  That completes the process.
  Take care, and thanks for choosing us.
  Good, that's that one closed. Did you have another question?
  You'll get a reminder the day before. Anything else I should arrange?
  Not at all! Shall we wrap up, or is there more?
  I've gone ahead and done that for you.
  Your confirmation number is 448271. Have a great day!
  anything else i can help with?
  Wonderful. I'm here if you need me.
  The request was approved and takes effect today. Will there be anything more?
  No worries, maybe another time. What else can I look into?
  Before you go, is there any other way I can help?
failed_reply: |
  Sorry, I didn't understand that.
  I didn't quite catch that. Could you rephrase?
  I'm not sure what you mean.
  Could you say that another way?
  I'm afraid I can't help with that.
  That's outside what I can do.
  Hmm, I don't have an answer for that.
  Sorry, I'm still learning and didn't get that.
  I couldn't work out what you're asking for.
  Can you try again in fewer words?
  I don't have any information on that topic.
  Apologies, I'm not able to handle that request.
  I'm having trouble following you.
  That isn't something I've been set up for.
  Oops, I missed that. One more time?
  I still don't understand, sorry.
  Sorry, that doesn't match anything I know about.
  I'm not sure how to help with this one.
  Unfortunately I can't do that in this chat.
  I may have misunderstood. What do you need?
  Please rephrase your question.
  I didn't recognise that response.
  Something went wrong and I couldn't process your message.
  I'm sorry, I can only answer questions about our services.
  That one's beyond me.
  I don't know, sorry.
  I'm a bit lost. Could you describe it differently?
  Your request wasn't understood.
  I wish I could help, but that's not supported.
  Sorry, I can't make sense of that.
  I seem to be getting this wrong. Can you explain again?
  Pardon?
  I'm unable to assist with that at the moment.
  I couldn't tell which topic that's about.
  Sorry, I'm only a virtual assistant and that's too tricky for me.
  That didn't come through clearly. Please try again.
  I have no answer to that question yet.
  sorry, didn't get that
  I don't think I'm the right one to ask about this.
  My apologies, I failed to understand you again.
# Requests for a person and frustrated remarks, which keep the route.
aside: |
  agent
  supervisor now
  a person
  representitive
  transfer me
  talk to human
  switchboard
  I want a person, not an article
  You're not enough for this, an agent is necessary
  Won't anybody pick up this chat?
  I don't mind waiting for a human
  I never asked for a robot, I asked for a representative
  no bots please
  Can I bypass the virtual assistant?
  who's in charge here
  Who do I have to ask to get a real conversation with an employee?
  This is probably a job for one of your coworkers
  There must be somebody in the office, get them
  I want flesh and blood
  one homo sapiens please
  patch me through to the desk
  u got any real ppl i can chat to
  i wnat to speek to somone
  realperson please
  is possible chat with worker?
  No offence, you've been lovely, but I'd like a human now
  Dear support, please have an employee join this conversation.
  Appreciate the info, but I still want to go through it with somebody
  Get me somebody with the authority to approve this
  Give me the complaints team
  Hand this to someone who can override the system
  Pass me over to the cancellations team
  I'd like a word with the front desk
  get me to a customer relations officer
  call me back
  Get a rep to call the number on my account
  Somebody needs to contact me personally about this
  give me a direct line to an advisor
  Add me to the queue for an advisor
  Handover please
  page whoever is on call
  Get somebody on the line
  Let somebody real read what I wrote
  Internet's been down since Tuesday and rebooting does nothing, so put me through to tech support
  The sofa came in the wrong colour, can someone from the shop ring me
  Your engineer never turned up, so let me speak with whoever schedules them
  I've tried all the steps in that guide already. Transfer me.
  Get me staff, the tracking says delivered but there's nothing here
  I spoke to someone yesterday and I need to speak to them again
  I was told to ask for a supervisor, so I'm asking
  ok fine, let's try a person then
  Third time: I want a representative
  get me a fucking person
  stop wasting my time and put me thru
  human human human
  Help from a person, please
  Only a live operator, thank you
  anyone but the bot
  contact an agent
  I'm trying to reach your staff
  Can I get a one to one with an advisor right now
  My mother wants to speak to a person, can you connect her
  Are the real people back from lunch? Put one on
  I think we've reached the point where I need a rep
  That's not what I meant, just get a colleague
  I'm not asking for a link, I'm asking for a person
  I wouldn't say no to a real advisor
  Don't make me ask for a manager twice
  Without a human this won't get solved, so get one
  Send this to a caseworker and let me talk with them
  join me to an attendant
  mgr please
  ok. operator.
  Talk to the team
  I pay for premium support so give me my dedicated advisor
  We move house on Friday and nothing has been confirmed, I really must speak with somebody today
  Can the night shift take my query?
  Is the branch manager free for a quick word?
  Please get my case owner to join
  need a real one fam
  speek to advisor
  esclate this to managment
  The bot won't do
  A specialist will be necessary, bring one in
  No AI. I mean it.
  Someone used my card, put me through to security
  Do real people ever answer here? I'd like one to
  live person
  manager
  support team
  live human
  live advisor
  get manager
  escalation please
  chat with agent
  real people
  speak person
  huamn please
  represenative
  suprvisor now
  live pesron
  tecnician pls
  tranfer me
  i wana talk to a persone
  i want to talk to a humain
  why cant i get an agent
  i need to speek with a employe
  I want an actual person
  I want an operator
  I want an employee
  I want an associate
  I need live support
  I need a manager
  I need an associate to help me
  I need this escalated
  I want to talk to a person
  I want to be handed over to an adviser
  I want you to get a colleague
  I would like a live representative
  I'd rather be transferred
  An agent would be great, thanks
  Get me a live person
  Get me customer service
  Give me an actual person
  Connect me to a human being
  Connect me to anybody
  Transfer me to a supervisor
  Put me through to an operator
  Put somebody else on
  Hand me over to a real person
  Pass this to your support team
  Switch me over to live chat
  Refer me to your supervisor
  Call an agent for me
  Let me have a rep
  Can I be transferred?
  Can I use live chat?
  Can you escalate this for me?
  Could we get a human involved?
  Would you mind transferring me?
  I wonder if I might talk to someone
  Is there a way to talk to a human?
  How do I get an operator?
  Who do I call to talk to someone?
  It might be best if I talked to your staff
  Perhaps an adviser could step in
  I'm here to speak with a representative
  I must speak with an employee
  I still need an operator
  Won't someone speak to me?
  Why haven't you connected me yet
  Can't I just be transferred?
  Couldn't I chat with an employee instead?
  Aren't there any staff I can chat with?
  Is there not a live chat?
  I cant get through to a human, help
  I don't want the bot, I want an operator
  I don't want a voucher, I want a manager
  I won't speak to anybody except the manager
  I no longer want the bot, give me an agent
  Not the assistant, the support team
  No, I want an agent
  nah, real person
  Never mind that, connect me to staff
  Stop sending links and put me through
  Don't forget to transfer me
  The site won't let me cancel without an agent, so get me one
  The agent said it would ship Friday. It didn't. Get me a person.
  A technician came yesterday but it's still broken, let me talk to someone
  Staff told me it was free but I got billed. Human please.
  I was transferred and then disconnected, transfer me again
  Thanks to the rep who helped before, but I need another one now
  the agent didnt fix it so i need a different agent
  I chatted to an advisor who said she'd escalate, but nothing, so escalate it now
  Changed my mind, transfer me
  On reflection I would like an adviser
  Alright, let's get a specialist
  I'll take you up on that offer of an advisor
  Take this higher
  Get me the next level up
  I need someone with more authority
  Time to escalate
  Call in a human
  How do I skip the chatbot?
  Bypass bot
  Let me out of this menu and through to an operator
  Take me straight to a person
  Is an operator available right now?
  Is the support team online to chat?
  Are any of your staff online?
  anybody human around
  Stupid bot, get me a person
  You're hopeless, let me talk to staff
  fuck off and get a supervisor
  Sick of this, real person NOW
  This is ridiculous, I want to speak to someone
  Transfer me to a rep, because the tracking page has said out for delivery since Saturday and I've stayed in every day
  Put me through to staff as my son bought game credits on my card and I have no idea how to undo it
  I returned the boots, and I want a manager to look at it, as the warehouse claims the box was empty
  The courier photo shows a door that isn't mine, the neighbours haven't seen it, and it was a birthday present. Agent please.
  Our whole team has been locked out since the update this morning and clients are waiting, escalate this
  Not sure whether it's the battery or the charger, either way I'd like to talk to one of your people
  Someone hacked my email and I need to speak to someone
  I want to cancel and I want a person to do it
  Can someone from support talk to me?
  Have your people phone me
  I want a call from a manager
  agent for cancellation
  late order, want to talk to someone
  speak to staff
  talk to a live representative
  transfer to supervisor
  reach a live person
  go to live agent
  This is for a person, not for you
  What I want is to talk to somebody
  Anyone with a name and a desk
  Like I said, I want a supervisor
  Are you going to connect me or not?
  You'd better get a manager
  Please please please a real person
  I need assistance from a live representative
  Let your supervisor deal with me
  It's worth the wait, get me the rep
  Nothing personal, I just want an employee
  Great, now transfer me
  hello operator please
  I am need help of person
  no understand, person please
  human operator
  service agent
  any agent
  speak human
  a humam please
  oparator
  can i tallk to someone
  chat with a humn being
  im not talking to a bot get someone
  couldnt you get me an adviser
  not this, customer service
  I don't think you can help, transfer me
  I didn't authorise that payment, operator please
  That's not enough, I need a real person
  No link, no form, a representative
  Replace the bot with an operator
  I want somebody other than this machine
  If possible, a live agent
  When an agent is free, connect me
  I will wait for the operator
  I wish to speak to a member of your staff
  I have the right to speak to a person
  I want to go through the contract with an adviser
  I'd like to message a live representative
  Grab me a rep
  Bring a technician into the chat
  Put me on with a live person
  The rep left the chat and I wasn't finished, bring him back
  Can somebody else from support take this?
  Connect me to the sales team
  Let me talk to the help desk
  Show me how to chat with a real person
  How long until I get a person? I'm waiting
  Weren't you getting me a supervisor?
  The technician told me to call back if it failed and it has, put me through
  An agent will have to do this, please get one
  I'd rather not wait, but fine, get me a person
  in that case I want a supervisor
  one more thing, connect me to staff
  dude just transfer me
  manager or refund, your choice, get me the manager
  Screw this, live agent
  Our flight moved twice, the hotel gave away the room and the bags are in another country. Put me through.
  The bins haven't been emptied since Easter and there are rats in the alley now. Staff member please.
  the app logs me out, the reset email never comes and the code is always expired, human pls
  I've filled in the passport form twice and both times it vanished at payment. Person please.
  The kennel booking disappeared and we fly at six tomorrow. Anyone human there?
  I was fined for parking in the bay I hold a permit for and the appeal page crashes. Human.
  If this isn't fixed in the next reply I want an agent
  If it needs approval, let me speak to whoever approves it
  Sort it out, otherwise I want your manager
  I'll leave a one star review unless I get a real person
  Give me a rep or I'm posting this whole chat online
  If anyone's still on shift, I'd like a word with them
  Escalate this or I call trading standards
  what do I say to get beyond the robot
  Switch off the AI and bring in staff
  Quit gatekeeping and connect me
  I've done the bot bit, now the person bit please
  how do i get round u to a real agent
  I'd like to leave the automated system and speak to someone
  If the answer is still no, I want to hear it from a person
  if I don't get a human right now I'm leaving
  I would rather continue with a person, thank you
  I'm taking this higher
  I was told to ask for an agent here
  I need someone who can actually help
  I'm done with bots
  ugh
  pathetic
  You're not listening to me
  How hard can it be?
  stupid machine
  I'm not calm and I'm not going to be
  Never ordering from you again
  I'm fuming right now
  You're driving me up the wall
  That's the last straw
  I'd get more sense out of my toaster
  Thanks for nothing
  Gee, only three weeks late, how impressive
  Do you call this customer service?
  this is bullshit
  goddammit
  I'm so pissed off
  I don't want your apologies, I want it to WORK
  How many more times do I have to go through this?!
  You cancelled my booking without telling me, how dare you
  You lot are crooks
  Stop giving me the runaround
  Cancel everything, I'm so done with this circus
  I loathe these chat things, they never get anything right
  sigh. same rubbish as always
  I find this level of service frankly insulting.
  What part of "cancel" don't you get?
  HELLO??? IS THIS THING BROKEN
  for the love of all that is holy just work
  epic fail as usual
  aaaaaargh why
  you no understand nothing, very bad service
  Utter garbage
  Your staff were rude and clueless, disgusting
  I pay a fortune for this junk
  Obviously I tried that, do you think I'm an idiot?
  no wonder your reviews are so awful
  Amazing how you take my money instantly but refunds need a month
  Do you get paid to be this unhelpful?
  blah blah blah, same old excuses
  I'm losing my mind here
  I'm this close to cancelling the whole lot
  To hell with your policy
  stfu with the upselling
  Atrocious.
  Who thought this was a good idea??
  Do your job!
  It's one excuse after another
  I have lost all faith in this company
  I was happy with you once, now I can't stand you
  I'm so annoyed right now
  you keep ignoring what I say
  my god you're slow
  stop dodging the question
  horrendous
  this is so irritating
  absolutly useless
  you're making me angrier with every reply
  I've heard that excuse five times
  wonderful, charged again for nothing
  damn this thing
  crap, crap, crap
  a rock would be more help
  NOBODY AT YOUR COMPANY CARES
  you've just lost a customer, well done
  late again, as bloody usual
  I shouldn't have to chase you like this
  you have some nerve
  I'm boiling
  your agent was useless and so are you
  omg just stop
  total waste of money
  and I'm supposed to be fine with that?
  nothing but problems since day one
  give me strength
  I am so done
  what an absolute waste of an evening
  are you trying to make me leave
  I hate dealing with this company
  my time clearly means nothing to you
  ur a joke
  you sold me junk and now you hide
  you make the simplest thing a nightmare
