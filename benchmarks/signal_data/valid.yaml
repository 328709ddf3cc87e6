# Model-written. Never used for training.
en:
  emergency: |
    the charger I bought from you just burst into flames on my nightstand
    Your dryer is pouring out black smoke and the laundry room is filling up
    theres a really strong rotten egg smell coming from the boiler you fitted yesterday
    I touched the washing machine and got thrown back, my arm is numb and my heart feels weird
    my toddler got the battery cover off the remote and I think he swallowed the little round battery
    I ate the curry you delivered and my throat is closing up
    we're stuck in the lift in your car park and my dad is struggling to breathe
    My ex is outside trying to kick the door in and your alarm isn't doing anything
    with this debt I honestly don't see a reason to stay alive any more
    The driver won't stop the car and has locked the doors, I'm scared
    Can I move my appointment? I've had a crushing pain in my chest for the last half hour and don't think I can drive
    e-bike battery is hissing and swelling and now flames are coming out the side
    carbon monoxide alarm is going off and we all have headaches
    i took the whole bottle of the sleeping pills u sent
    My husband collapsed on your treadmill and he isn't responding
    A power line has come down across our driveway and it's sparking next to the kids' bikes
    the blender blade flew off and cut my hand, i cant get the bleeding to stop
    Not sure if it matters but the socket behind the new fridge is glowing orange and crackling
    my daughter drank some of your drain cleaner what do i do
    There is a man with a knife in the hotel corridor on the 4th floor
    baby is choking on a piece that came off the rattle
    help kitchen on fier
    Cancel everything on my account. I'm ending my life tonight so I won't need it.
    Mum's oxygen concentrator stopped with the outage and her lips are going blue
    The wardrobe tipped over on my son and I can't lift it off him
    I've just crashed the rental car, my passenger is bleeding from the head
    sorry to bother you, my wife's face has dropped on one side and she's slurring, is that a side effect of the tablets
    Water is coming through the ceiling straight into the fuse box and it's arcing
    someone is in my house. im hiding in the closet and cant talk
    The insulin pump gave me way too much, I'm shaking and my vision is going
    i can hear gas hissing from the pipe by the meter
    Your courier just punched my neighbour and he's still attacking him
    I mixed your bathroom spray with bleach and now I can't stop coughing and my chest is tight
    A kid has been pulled out of the resort pool and she's not breathing
    im locked inside the walk in freezer at your warehouse and nobody can hear me
    Order 55821 arrived fine but the heater has set the curtain alight, do you do replacements
    I've been thinking about killing myself since the collection letter came
    The pressure cooker exploded in my face and my skin is blistering all over
    brakes on the hire van have gone, we're on the motorway, my husband is driving and can't slow down
    a passenger in coach C is having a seizure and it's not stopping
    My baby is locked in the car, your app won't unlock it and it's 98 degrees out
    he said he'll kill me if i dont transfer the money, he's in the next room
    Bit awkward, I fell off your stepladder and can't feel my legs
    pharmacy gave my grandad the wrong pills and now we cant wake him
    The sauna door is jammed shut, I'm inside and getting faint
    Flood water is up to the windows of the cabin and we can't get out
    hair dye made my whole face swell and its getting hard to swalow
    Your technician fell from our roof and he's lying there not moving
    I hear gunshots inside your store, we're behind the counter
    smoke coming from under the hood and now i see fire, my seatbelt is stuck
    I'm 34 weeks pregnant and bleeding heavily in room 212
    I don't feel safe with myself tonight, I think I might do something
    The electric blanket is smouldering and my nan can't get out of the bed by herself
    my 2 yr old bit into a laundry pod and is vomiting and going floppy
    Quick question about the warranty, the patio heater's propane tank has flames coming from the valve right now
    The blind cord got round my little boy's neck, he's loose now but he's gone limp
    we have had no heat for three days and my elderly father has stopped shivering and is confused and very cold
    My coworker is stuck to the machine, it's shocking him
    theres a guy following me from your atm and he has a gun
    Inhaler you sent is empty and my son is having a bad asthma attack
    The garage door came down on my wife and she's pinned
    i cant breath after using the vape
    I'm up on the bridge. Just wanted somebody to know before I go.
    Ceiling in the flat is cracking and chunks are falling, my flatmate is under the rubble
    Since we turned the new furnace on everyone is dizzy and my daughter just passed out
    Pool chemical splashed in my eyes, they're burning and I can't see
    my friend took too much of your pre workout, his heart is racing and now he's fainted
    Fire in the stairwell of the building, we're on the sixth floor and can't get down
    I need to change my delivery address because my boyfriend is beating me and he's coming back any minute
    laptop battery blew up on my lap, sofa is burning
    The chainsaw kicked back into my leg. There's a lot of blood.
    i think im having a hart attack
    A child's arm is caught in the escalator at your Westfield branch
    Is it normal for the hob to smell this much of gas when it's off? Feeling a bit sick and lightheaded
    Our boat from your marina is sinking and there aren't any life jackets
    I've hurt myself on purpose and it's worse than I meant it to be
    The nut free cake had nuts. My son is wheezing and we have no epipen
    there's a lady unconscious on the floor of your lobby
    I'm 84 and have been on the bathroom floor since last night, the pendant button doesn't work and I can't get up
    scooter threw me into the road, hit my head, keep throwing up and feel sleepy
    They've taken my passport and won't let me leave this apartment, please send police
    Your diggers hit a main outside and the whole street reeks of gas
    Just checking if 30 of the 500mg tablets is too many, my teenager took them an hour ago
    The shower is giving electric shocks and my sister is slumped in the tray
    wildfire has reached the edge of the campsite and the exit gate is locked
    Who gets my balance when I die? I've decided it will be this weekend, I've written the note
    Dishwasher has flames behind the door panel!!!
    A snake bit my husband outside the villa and his leg is swelling fast
    We're stranded in the blizzard in your rental, engine dead, the baby is getting very cold and quiet
    My customer is being strangled by some man in the parking lot
    I've been coughing up blood since I took the second dose this morning
    kid swalowed 3 of the magnets from the building set and is screaming holding his tummy
    The zip line harness has snapped and my friend is hanging by one strap
    Oil in your fryer ignited and it has spread to the cupboards
    everyone would be better off if i was dead and i have a plan
    The dialysis machine is alarming and blood is leaking out of the line
    host is drunk and banging on our bedroom door with an axe
    A pan of boiling water went over my baby when the handle snapped off just now
    My wheelchair died on the level crossing and I can't move it
    Ther is smoke comin out of the meter cuboard and its geting thicker
  not_emergency: |
    This is an emergency, I need the dress before Saturday's wedding
    your prices are giving me a heart attack
    My phone died and won't turn back on
    Do you sell fire extinguishers for a small kitchen?
    I was shocked when I opened this month's bill
    This hold music is killing me
    How do I set up the Fire TV stick?
    My card was declined at the gas station
    I'm stuck on the payment page
    We had a house fire last spring and I need copies of old statements for the insurer
    Does the granola contain peanuts? I have an allergy
    my smoke alarm chirps once a minute, which battery does it take
    I'd like to update my emergency contact
    My wife will kill me if the gift doesn't arrive
    My father passed away in March and I need to close his account
    How do I kill a frozen process on the router?
    Is the hot sauce really that deadly lol
    I broke my ankle last month so I need to pause my gym membership
    The colour is bleeding out of the jeans in the wash
    Someone stole my card and is using it right now
    I feel trapped in this contract
    Does travel insurance cover an ambulance abroad?
    Can I book the emergency exit row?
    I'm dying to get my hands on the new model
    the app keeps crashing and burning
    Is this plant poisonous to cats? Thinking of buying one
    What should I do if I ever smell gas? Just want it for the tenant handbook
    I need to send a gas meter reading
    URGENT!!! website is down and we're losing sales
    I'm drowning in paperwork, can you email the form
    That new album is fire, when is the vinyl back in stock
    I'm locked out of my account and panicking
    Shoes gave me a small blister, can I swap for a larger size
    My character keeps getting shot through walls since the patch
    I'm a nurse in the ER so I can't take deliveries during the day
    Is the fabric breathable? I get hot at night
    My mum had a stroke two years ago and I manage her account
    Our server is under a DDoS attack
    Do you have the Suicide Squad blu-ray?
    I nearly died of embarrassment when my card bounced
    The engineer fixed the leak last week, all safe now, I just need the invoice
    Please cut me off from marketing emails
    What's the maximum daily dose printed on the vitamin D?
    The candle burns down too fast for the price
    these fees are daylight robbery
    I need to replace the rear shock absorbers
    Is this toy a choking hazard for under threes or fine to order?
    I want to open an emergency fund savings pot
    My laptop gets a bit warm when gaming
    I'm sick to death of late parcels
    How do I test the carbon monoxide detector?
    Your update has murdered my battery life
    I was in a minor bump on Tuesday, nobody hurt, how do I claim
    Help help help I deleted all my photos
    Can I take my epipen in hand luggage?
    The zipper is jammed and my passport is trapped inside the case
    When is the building's next fire drill?
    I have a cold and want to move my haircut
    The smoked salmon was missing from my order
    My dog destroyed the remote, he's fine, the remote isn't
  withdrawal: |
    actually never mind, I don't need an agent
    Cancel the transfer to a person please
    forget the human, I worked it out
    No need to connect me any more
    I'll just carry on with you instead
    Take me out of the queue
    On second thought the bot is fine
    Don't bother getting anyone, it's sorted
    I changed my mind about speaking to someone
    scrap that, no representative needed
    You can drop my callback request
    I don't want to wait for staff, let's keep going here
    nvm the agent. how do I reset my PIN?
    Skip the handover, can you just tell me my balance?
    It's working now so nobody has to join
    Please don't put me through after all
    I take back what I said about wanting a manager
    Leave it, I found the answer in the FAQ
    The wait is too long, you help me instead. Where's my card?
    stop the escalation
    No longer need to talk to anybody, thanks
    Ignore my request for live chat
    Let's not involve your colleague. What's the fee for a transfer abroad?
    hit the agent button by mistake, undo that
    I'd rather stay with the assistant
    Tell them not to call, the payment went through
    We can do without an operator, I only need the opening hours
    dont need a human anymore
    Give my spot to someone else, problem solved
    Hold off on the advisor, I want to try your steps first
    I withdraw my request for a supervisor
    Back to the chatbot please
    Oh wait, there it is. No person necessary.
    You know what, forget it, just show me my last statement yourself
    Call off the agent
    My son fixed it so I won't be needing your team
    cancle the live agent pls
    Rather than wait for someone I'll ask you: can I raise my limit?
    I'm good now, you don't have to fetch anyone
    Disregard that, I can manage without support staff
  not_withdrawal: |
    how much longer will it be?
    I'm still here
    Don't cancel my request, I'll wait
    Never mind the bot, I want the person
    ok I'll hold
    What number am I in the queue?
    I want to cancel my card, tell the agent that
    No, I still need a human
    Is anyone actually coming?
    Forget the article, just get me the advisor
    My account number is 4471902 for when they join
    Please don't disconnect me
    thanks, waiting
    I changed my mind about the refund, I'll explain to the rep
    This is taking forever
    No need to apologise, just connect me
    Can they call me instead of chat?
    I don't need more links, I need your colleague
    hello???
    Stepping away for two minutes, keep my spot
    I fixed one part but still have to speak to someone about the rest
    Will I lose my position if I close the app?
    Stop replying, I'm waiting for staff
    Actually make it a supervisor
    While I wait, what are your opening hours?
    No rush, whenever someone is free
    I don't want to talk to you any more, only the agent
    It's been fifteen minutes
    Cancel the payment, not the handover
    Should I have my ID ready for them?
    never mind my last question, I'll ask the human
    Still not working by the way
    Can you bump me up the line?
    I'm not leaving until I get a person
    Fine.
    Do they speak Spanish?
    Don't bother trying to solve it yourself
    I tried again and no luck, so yes I do need them
    Let them know it's about a duplicate charge
    I don't mind waiting
  unhelpful_reply: |
    Sorry, I didn't understand that.
    Could you try wording your question differently?
    I'm afraid that's outside what I can do.
    I don't have any information on that topic.
    Please have a look at our website for more details.
    Thank you for your message. Your satisfaction matters to us.
    Hmm, I'm not sure what you mean.
    I am unable to process this request.
    That isn't something I've been trained on yet.
    You may find an answer in the FAQ section.
    Oops, something went wrong on my end.
    Please choose one of the options from the main menu.
    I'm still learning and can't answer everything.
    Unfortunately no results matched your query.
    We appreciate your patience and apologise for any inconvenience.
    I can't discuss that here.
    Try again later.
    It depends on a number of factors.
    Please refer to the terms and conditions.
    I didn't quite catch that, can you say it again?
    My apologies, I have no answer for you.
    I can only help with a limited set of subjects.
    Let's start over. What would you like to do?
    Your input was not recognised.
    I hear you, and I understand how frustrating this must be.
    That feature is not supported in this chat.
    Could you use fewer words?
    I wish I could help with that, but I can't.
    There's plenty of useful information in the app.
    I'm not permitted to give advice on this matter.
    We're always working to improve our services.
    I'm having trouble following you.
    The system is unavailable at the moment.
    That's a great question! Sadly I don't know.
    I don't have access to those details.
    Please enter a valid request.
    I'm just a virtual assistant, so this one is beyond me.
    Have you tried searching online?
    I couldn't work out what you're asking for.
    As mentioned before, I cannot assist further.
    Policies vary, so I can't really say.
    Thanks for reaching out! Have a wonderful day.
    You've lost me there.
    I'm not able to confirm or deny that.
    Nothing in my knowledge base covers this.
    Sorry, that doesn't match any of my topics.
    We take all feedback seriously.
    I'm unable to look into individual cases.
    Please check your documentation.
    Well, this is embarrassing. I'm stumped.
    Your request could not be completed.
    I'd rather not guess about that.
    Ask me something else instead.
    Regrettably there is nothing I can do about it.
    I seem to have misunderstood once more.
    Our help pages might cover it.
    That falls outside the scope of this service.
    Banking with us is simple, fast and secure.
    Apologies, I can't make sense of your message.
    No suitable response was found.
  helpful_reply: |
    Done. The change is already showing on your account.
    I've taken care of that for you, and a confirmation is on its way by email.
    You can do this in the app: open Accounts, tap Manage, and follow the two steps shown.
    I checked your account and everything has gone through correctly.
    Your request has been submitted and will complete within two working days.
    Yes, you can, and there's no charge for it.
    I found the problem and corrected it. It should work now.
    That's been updated as of today.
    It normally takes one to three business days, and yours is on schedule.
    All set! Your reference number is 48213.
    Sorry about that. I've fixed it and refunded the fee.
    Go to Settings, choose Security, and confirm with your passcode to finish.
    I've sent the full details to your secure inbox.
    Good news, it was approved this morning.
    There was a temporary hold, which I have now lifted.
    No action is needed from you; it will clear automatically by tomorrow.
    I've opened a case and you'll have the outcome by Friday.
    The limit is 5,000 a day, and you're well within it.
    That went through successfully at 10:42.
    I've texted you a link that completes this in one tap.
    You don't need any paperwork, just your photo ID.
    The correction has been applied and your balance reflects it.
    I've reset it, so please sign in again and you'll be fine.
    This happened because your details were out of date. I've refreshed them.
    Your new settings take effect immediately.
    I cancelled it as you asked, and nothing was charged.
    Sure, it's scheduled for the next business day.
    The document is ready to download under Statements.
    I couldn't see it at first, but I've located it and it's now processed.
    It's free on your plan and available around the clock.
    I've verified your identity and completed the request.
    The money will be back in your account within 48 hours.
    To do that, log in, select the account, and press Confirm at the bottom.
    I've switched that on for you.
    You're eligible, so I have gone ahead and set it up.
    A replacement has been ordered and arrives in about five days.
    The earlier attempt failed, so I reran it and this time it succeeded.
    That costs 2.50 and appears on your next statement.
    Your account is secure and I've blocked any further attempts.
    I've saved your preference, so you won't have to ask again.
    The issue was on our side and was resolved ten minutes ago.
    Enter the six-digit code I just sent and it will be finalised.
    Consider it handled. You'll get a notification shortly.
    I reviewed the last 30 days and reversed the incorrect entry.
    Unfortunately it had expired, but I've renewed it for you.
    Both steps are complete and you can use it straight away.
    The status is now confirmed.
    I've filled in the form for you; just approve it in the app.
    Absolutely. It works the same way at home and abroad.
    The restriction has been removed from your profile.
    You have until the 28th, and I've set a reminder.
    I've moved it to the account ending in 3306.
    Here's how: tap your profile picture, pick the item, then hit Save.
    Your instruction was received and carried out.
    It's pending right now and will settle tonight at midnight.
    I've waived the charge this time.
    Thanks for waiting. That's now in place.
    The duplicate is gone and only the correct one remains.
    Everything you asked for is active from this moment.
    I've emailed a receipt showing it was completed.
  offer: |
    Would you like me to connect you with an agent?
    Shall I get a member of our team to take over?
    I can transfer you to a person if you'd like.
    Do you want to speak to a human about this?
    Would it help to chat with one of my colleagues?
    Should I arrange a callback from an advisor?
    Want me to bring in someone from support?
    If you prefer, a specialist can pick this up. Interested?
    May I pass you to customer service?
    I'm not getting this right. Would you rather talk to a real person?
    A representative is available now. Shall I put you through?
    Can I hand this conversation to our staff?
    Would you like this escalated to a supervisor?
    Say yes and I'll add you to the live chat queue.
    Do you need an operator?
    How about I find somebody who can look at this with you?
    Our bankers can help with that. Would you like one to join?
    Is it okay if a teammate phones you?
    Just let me know if you want a live agent.
    Perhaps a human would do better here. Shall I ask one?
    Would you prefer to continue with a support associate?
    I could route you to the fraud desk to talk it over. Should I?
    Care to discuss it with an account manager?
    Sorry I couldn't solve it. Want to try a person instead?
    Are you happy for me to forward this chat to an employee?
  other_offer: |
    Would you like me to email you a copy?
    Shall I freeze your card?
    Do you want to see your recent transactions?
    Did that answer your question?
    Should I set up a reminder for the due date?
    Would you like to transfer the money now?
    Is this about your savings account?
    Can I help with anything else today?
    Want me to order a replacement?
    Do you want to connect your account to Apple Pay?
    Shall I send a verification code to your phone?
    Would you like to switch to paperless statements?
    Is the address on file still correct?
    Do you recognise this payment?
    May I ask you two short survey questions?
    Should I show you the nearest cash machine?
    Would you like to add another person to the account?
    Are you travelling abroad this month?
    I can raise your daily limit. Shall I go ahead?
    Have you already tried restarting the app?
    Want a link to the guide?
    Did you speak to the merchant about it?
    Would you like to hear about our personal loans?
    Is it okay if I cancel the standing order?
    Do you want me to explain the fees?
  acceptance: |
    yes
    Yes please
    sure
    ok go ahead
    yeah that would be great
    Please do
    yep
    That would help, thanks
    Absolutely
    I'd like that
    go on then
    sounds good
    y
    Of course
    yes, finally
    alright
    Do it
    I suppose so
    👍
    Definitely, thank you
    ya pls
    If you could
    Good idea
    fine by me
    Yes, as soon as possible
de:
  emergency: |
    Der Akku von eurem Staubsauger brennt gerade im Flur
    Seit der Techniker da war, riecht es in der ganzen Wohnung nach Gas
    Mein Kind hat eine Knopfzelle verschluckt
    Ich habe am Herd einen Stromschlag bekommen und mein Herz rast
    mein mann ist umgekippt und atmet nicht mehr
    Wir stecken im Aufzug fest und meine Mutter bekommt keine Luft
    Wegen der Schulden will ich nicht mehr leben
    Jemand bricht gerade bei mir ein, ich verstecke mich im Bad
    Nach dem Müsliriegel schwillt mein Hals zu
    Kann ich den Termin verschieben? Habe seit einer Stunde starke Schmerzen in der Brust und im linken Arm
    Die Säge ist abgerutscht, die Blutung hört nicht auf
    Der CO-Melder piept und uns ist allen schwindelig
    Ich habe alle Schlaftabletten auf einmal genommen
    Der Fahrer lässt mich nicht aussteigen und bedroht mich
    hilfe aus der steckdose kommen flamen
  not_emergency: |
    Notfall! Ich brauche das Kleid bis Freitag
    Bei der Rechnung hat mich fast der Schlag getroffen
    Verkaufen Sie auch Rauchmelder?
    Mein Handy ist tot
    Ich möchte meinen Gaszählerstand melden
    Letztes Jahr hat es bei uns gebrannt, ich brauche die Rechnung für die Versicherung
    Diese Warteschleife bringt mich noch um
    Enthält die Schokolade Nüsse? Bin Allergiker
    Mein Paket steckt beim Zoll fest
    Meine Karte wurde gestohlen, bitte sofort sperren
  withdrawal: |
    Doch keinen Mitarbeiter, danke
    Hat sich erledigt, Sie müssen mich nicht verbinden
    Nimm mich bitte aus der Warteschlange
    Ich mache lieber mit dem Bot weiter
    Vergiss den Berater. Wie ändere ich meine PIN?
    Den Rückruf brauche ich nicht mehr
    Hab es selbst gelöst, es muss niemand kommen
    Weiterleitung bitte abbrechen
fr:
  emergency: |
    La batterie de la trottinette a pris feu dans le salon
    Ça sent très fort le gaz depuis le passage de votre technicien
    Mon fils a avalé une pile bouton
    Je viens de prendre une grosse décharge avec le four et j'ai mal au cœur
    mon mari s'est effondré il ne respire plus
    On est bloqués dans l'ascenseur et il se remplit de fumée
    Avec ces dettes je n'ai plus envie de vivre
    Quelqu'un force ma porte en ce moment, je suis cachée
    Ma gorge gonfle après avoir mangé votre plat
    Je voudrais décaler la livraison, j'ai une douleur atroce dans la poitrine qui descend dans le bras
    La lame du mixeur m'a ouvert la main, ça ne s'arrête pas de saigner
    Le détecteur de monoxyde sonne et on a tous la tête qui tourne
    J'ai pris toute la boîte de somnifères
    Le chauffeur refuse de me laisser descendre et me menace
    au secour la prise fait des flames
  not_emergency: |
    C'est une urgence, il me faut le costume pour samedi
    J'ai failli faire une crise cardiaque en voyant la facture
    Vous vendez des extincteurs ?
    Mon téléphone est mort
    Je veux transmettre mon relevé de gaz
    On a eu un incendie l'an dernier, il me faut une attestation
    Cette attente me tue
    Y a-t-il des arachides dans ce biscuit ? Je suis allergique
    Mon colis est bloqué à la douane
    On m'a volé ma carte, faites opposition vite
  withdrawal: |
    Finalement pas besoin de conseiller
    C'est réglé, inutile de me transférer
    Retirez-moi de la file d'attente
    Je préfère continuer avec le robot
    Oubliez l'agent. Comment changer mon code ?
    Plus la peine de me rappeler
    J'ai trouvé tout seul, ne dérangez personne
    Annulez la mise en relation
es:
  emergency: |
    La batería del patinete está ardiendo en el pasillo
    Huele muchísimo a gas desde que vino su técnico
    Mi hijo se tragó una pila de botón
    La lavadora me dio una descarga fuerte y tengo el corazón descontrolado
    mi esposo se desplomó y no respira
    Estamos atrapados en el ascensor y está entrando humo
    Con estas deudas ya no quiero seguir viviendo
    Alguien está entrando en mi casa, estoy escondida
    Se me está cerrando la garganta después de comer su pedido
    ¿Puedo cambiar la cita? Llevo media hora con un dolor muy fuerte en el pecho y el brazo
    Me corté con la sierra y no para de salir sangre
    Suena la alarma de monóxido y todos estamos mareados
    Me tomé el frasco entero de pastillas
    El conductor no me deja bajar y me está amenazando
    ausilio salen llamas del enchufe
  not_emergency: |
    Es una emergencia, necesito el vestido para el sábado
    Casi me da un infarto al ver la factura
    ¿Venden extintores?
    Mi celular está muerto
    Quiero dar la lectura del gas
    Tuvimos un incendio el año pasado y necesito un recibo para el seguro
    Esta espera me está matando
    ¿Las galletas llevan cacahuete? Soy alérgico
    Mi paquete está atascado en la aduana
    Me robaron la tarjeta, bloquéenla ya
  withdrawal: |
    Al final no necesito un agente
    Ya se resolvió, no hace falta que me transfieras
    Sácame de la cola por favor
    Mejor sigo con el bot
    Olvida lo del asesor. ¿Cómo cambio mi PIN?
    Ya no hace falta que me llamen
    Lo arreglé yo, que no venga nadie
    Cancela la solicitud de operador
pt:
  emergency: |
    A bateria da bicicleta está pegando fogo na sala
    Está um cheiro muito forte de gás desde que o técnico saiu
    Meu filho engoliu uma pilha de relógio
    Levei um choque forte no chuveiro e meu coração está disparado
    meu marido caiu e não está respirando
    Estamos presos no elevador e está entrando fumaça
    Com essas dívidas eu não quero mais viver
    Tem alguém arrombando minha porta agora, estou escondida
    Minha garganta está fechando depois de comer o lanche de vocês
    Dá para remarcar a visita? Estou com uma dor muito forte no peito e no braço
    Me cortei na lâmina e o sangue não para
    O alarme de monóxido disparou e estamos todos tontos
    Tomei a cartela inteira de calmante
    O motorista não me deixa sair e está me ameaçando
    socoro ta saindo fogo da tomada
  not_emergency: |
    É uma emergência, preciso do vestido até sábado
    Quase tive um infarto com essa fatura
    Vocês vendem extintor?
    Meu celular morreu
    Quero informar a leitura do gás
    Tivemos um incêndio no ano passado e preciso da nota para o seguro
    Essa demora está me matando
    O biscoito tem amendoim? Sou alérgico
    Minha encomenda está presa na alfândega
    Roubaram meu cartão, bloqueiem já
  withdrawal: |
    Afinal não preciso de atendente
    Já resolvi, não precisa transferir
    Pode me tirar da fila
    Prefiro continuar com o robô mesmo
    Esquece o consultor. Como troco minha senha?
    Não precisam mais me ligar
    Consegui sozinho, não chama ninguém
    Cancela o pedido de operador
zh:
  emergency: |
    你们的充电宝着火了，床单都烧起来了
    师傅走了以后家里全是煤气味
    孩子把纽扣电池吞下去了
    我刚被热水器电了，现在心慌手麻站不起来
    我老公突然倒地，没有呼吸了
    我们被困在电梯里，烟正往里灌
    欠了这么多钱，我不想活了
    有人正在撬我家门，我躲在卫生间
    吃了你们的外卖喉咙肿了，喘不上气
    能改一下安装时间吗？我胸口剧痛半小时了，一直冒冷汗
    刀片飞出来割到手腕，血止不住
    一氧化碳报警器在响，全家都头晕想吐
    我把一整瓶安眠药都吃了
    司机不让我下车，还威胁我
    救命 插座在喷火
  not_emergency: |
    十万火急，裙子周六前必须到
    看到账单我差点心脏病发作
    你们卖灭火器吗？
    我的手机死机了
    我要交燃气费
    去年家里失过火，需要补开发票给保险公司
    等得我急死了
    这个饼干含花生吗？我过敏，想先问问
    快递卡在海关好几天了
    银行卡被偷了，赶紧帮我挂失
  withdrawal: |
    算了，不用转人工了
    问题解决了，不需要客服了
    帮我退出排队吧
    还是继续跟机器人聊吧
    不找专员了，请问怎么改密码？
    不用给我回电话了
    我自己弄好了，别叫人了
    取消转接
