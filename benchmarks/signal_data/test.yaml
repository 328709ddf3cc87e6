# Model-written. Never used for training.
en:
  emergency: |
    My phone caught fire while charging and the bedding is going up
    I can smell gas all through the house since your engineer left
    oven door shattered and a shard is stuck deep in my wife's neck
    My son put a key in your power strip, got a huge jolt and won't wake up
    hi my lips and tongue are swelling after the protein bar, breathing is getting difficult
    Five of us trapped in the elevator and smoke is coming in through the vent
    please help my husband is hitting me
    I want to die. Losing this account was the last straw.
    our little girl ate a handful of the iron gummies, maybe half the jar
    The hoverboard is shooting sparks and the carpet is alight
    Need to postpone tomorrow's install, dad's just gone grey and is clutching his chest on the floor
    CO detector reads 400 and I feel very sleepy
    My rideshare driver is going the wrong way, took my friend's phone and says we're not going home
    the mower ran over my foot and some toes are gone
    A man on platform 2 has fallen on the tracks and isn't getting up
    Probably nothing, but the tumble dryer has a small fire in the back of it
    I swallowed all my antidepressants about twenty minutes ago
    The cot rail collapsed and my baby's head is wedged, she's turning purple
    There's a live cable lying in the flooded basement and my brother just went down there and isn't answering
    two men with masks are robbing the branch right now
    i drank from the bottle thinking it was juice, its your antifreeze
    Ventilator battery has ten minutes left and the power is still off. My son can't breathe without it.
    whole apartmant is full of smoke cant find the door
    After this foreclosure I'm going to kill myself, I mean it
    A guest at our table can't get any air, something is lodged in his throat
    The car jack you sold gave way and the car is on top of my uncle
    suddenly can't move my right arm and words coming out wrong, hard to typ
    Gas bottle on the barbecue is leaking and whistling, can't shut it off, it's right by the lit coals
    my stalker is in the garden, I can see him on your camera, he's breaking the window
    My blood sugar is reading 32 and I'm alone and about to black out
    Can I get a late checkout? My girlfriend took something last night and I can't wake her
    The water heater burst and scalded my father from the chest down, he's in shock
    Ferry cabin door won't open and water is coming in under it
    I'm pinned between the forklift and the racking, please send someone
    your pesticide blew back in my face, now im drooling and twitching and cant catch my breath
    Just saw a toddler alone in a sealed car in your lot, he's stopped moving
    I don't plan on being alive by the time the next bill arrives
    Solar inverter in the attic is burning, I can hear the roof timbers crackling
    My mother is fitting on the floor after her first dose
    we hit a tree. airbags went off. my sister isnt talking
    The smart lock won't release and there's a fire in the hallway behind us
    Someone spiked my drink at your bar, I can't stand up and a man is trying to drag me out
    Do you have a manual for the fireplace? It won't light, but gas has been flowing for an hour and my head is spinning
    my waters broke on the coach and the baby is coming NOW
    Nail gun misfired into my chest
    The balcony at the rental just collapsed with three people on it
    theres a person on the roof of your parking garage who looks like they're about to jump
    A dog is mauling your delivery guy in our front yard
    Grandson has chewed open the nicotine refill and he's pale and shaking
    air fryer melted and is on fire, fumes evrywhere
    i keep wanting to hurt myself and tonight i dont think i can stop
    My pacemaker has been firing shocks over and over since I used the massage chair
    He's got a gun pointed at my mom
    We're in the car and the river is carrying it, doors won't open
    My newborn has stopped breathing in your sleeper
    I was going to ask about my bill but the transformer on the pole just exploded and the neighbour's house is catching
    The stitches opened and blood is soaking through every towel
    locked in my storage unit since yesterday, no water, really hot, starting to feel very ill
    The generator's been running in the garage and now my parents won't respond
    Feeling a little off, left arm aching, jaw hurts, cold sweat and pressure on my chest. Should I stop the workout program?
    A swimmer is being pulled out to sea off your beach club and there's no lifeguard
    my kettle electricuted me and im having chest pains
    Someone left a bag in the terminal and is shouting that it's a bomb
    The mushrooms in the veg box must be bad, we're all vomiting and my wife is yellow and barely conscious
    Please close my savings and send it to my sister. I've said my goodbyes and I have the pills here.
    Candle jar exploded and my sleeve caught, arm is badly burnt and the table is still burning
    A worker's hair and scalp are caught in your conveyor and it's still running
    im being held in a van and dont know where they are taking me
    My boy fell from the top bunk when the rail broke and there's fluid coming from his ear
    strong smell of petrol in the cabin and flames under the dashboard
    The chairlift stopped two hours ago, it's dark, everybody left and I can't feel my hands
    Stung by wasps from your shed, I'm allergic, getting dizzy and my airway feels narrow
    I gave the baby 10ml instead of 1ml from your syringe and her breathing is really slow
    people are being crushed at gate B, we cant move, someone has gone under
    My tenant's boiler you serviced is blowing flames out of the front
    nothing matters now. going to take my own life after this chat
    The table saw guard failed and my apprentice is losing blood fast
    There is an intruder downstairs and my kids are asleep in the other room
    Oven cleaner got in my son's mouth and he's screaming and gagging
    Before I forget, the wire on the pool pump is in the water and my nephew says he's being zapped and can't swim to the edge
    its my grandma shes not breathng
    An old man has collapsed in the heat in your queue and I can't find a pulse
    My partner has locked me in the bedroom and is pouring petrol in the hall
    The e-cig blew up in my mouth, teeth broken, bleeding a lot
    Ammonia is leaking from your chiller and staff are dropping
    I'm having suicidal thoughts and I'm by myself
    bus driver has passed out at the wheel and we are still moving
    A tree came through the roof of the lodge and my leg is crushed under a beam
    Worst headache of my life came on in seconds after the injection and one pupil is huge
    the christmas lights shorted and the tree is ablaze
    My little sister climbed in the chest freezer and the lid has locked, we can't get it open
    I know you only do broadband but my neighbour is screaming that he's stabbing her
    Heart monitor says 210 and I keep blacking out
    house smels of gass realy bad and the kids are being sick
    The scaffold you put up is coming down with two men still on it
    My daughter just messaged that she's going to end it and I can't reach her, can you locate her phone
    Tanning bed lid is stuck and the lamps won't turn off, my skin is burning
    The lithium pack in the garage is venting white smoke and popping
    A cleaner has been overcome by fumes in your pool plant room and I cannot drag him out
    my wife slid under the water in the hot tub, her hair is caught in the drain
  not_emergency: |
    Fashion emergency! Do you do same day delivery?
    I almost had a stroke reading the renewal quote
    The battery is dead on arrival
    Is this sofa made with flame retardant foam?
    Shocking service, absolutely shocking
    Filling in this form is torture
    My Kindle Fire won't sync
    Why has my gas tariff gone up?
    My parcel has been stuck in customs for nine days
    I was in hospital in January and missed a payment, can the fee be waived
    Which of your meals are safe for a shellfish allergy?
    Where can I buy a replacement smoke detector cover?
    How does the emergency SOS feature on the watch work?
    My boss is going to murder me if this invoice is late
    I need a bereavement fare for my aunt's funeral
    Which weed killer works on clover?
    This deal is to die for
    I had surgery in the summer and need an aisle seat
    My business is bleeding money with these charges
    A scammer has emptied my account, please freeze it
    You're holding my refund hostage
    Does the policy include accidental death cover?
    How much is the roadside emergency kit?
    I would kill for a window seat
    My inbox is blowing up with your notifications
    Can rat poison be shipped to Ireland?
    Are your engineers Gas Safe registered?
    The pilot light went out so there's no hot water, no smell or anything
    Need this fixed ASAP, it's life or death for my essay deadline
    We're flooded with duplicate orders from your plugin
    I got fired and can't afford the subscription
    I've locked my keys in the flat, what does a locksmith visit cost
    Got a paper cut opening the box, haha, anyway the size is wrong
    How do I beat the boss who sets you on fire in level 9?
    I'm a firefighter, do you offer a discount?
    The view from the room was breathtaking, thank you
    My son has asthma, are the pillows hypoallergenic?
    I think my PC has a virus
    I'd like to donate my points to a suicide prevention charity
    ugh just shoot me, forgot my password again
    My old toaster caught fire years ago so I want one with auto shutoff
    How do I burn the files to a disc?
    Can I take ibuprofen with this supplement in general?
    The steak arrived burnt
    This interest rate is a stab in the back
    Do you stock first aid kits and bandages?
    What's the weight limit on the fall arrest harness?
    I need an emergency replacement card while travelling
    The jumper gives off a bit of static
    Waiting for this refund is giving me a headache
    Is the panic button included in the basic alarm package?
    Netflix is choking on this slow connection
    The storm knocked over our fence, no injuries, is it covered
    Quick, the sale ends in five minutes and my code won't work
    Is the knife set dishwasher safe?
    The video is frozen and I can't escape full screen
    Could you send the recall notice about the overheating risk? Mine works fine
    I need a doctor's note template for the cancellation claim
    Is there a fee for the CPR course?
    My tomato seedlings are dying, can I get new ones
  withdrawal: |
    Never mind about the real person
    please remove me from the waiting list for an advisor
    I've solved it myself, so no handoff
    Don't transfer me
    Actually you might be able to answer this, no agent. When is my payment due?
    I no longer wish to speak with a representative
    Abort the connection to customer service
    Second thoughts, I'll stick with the automated help
    no one needs to ring me now
    That last answer did it, so you can cancel the human
    Forget I asked for someone
    I didn't mean to ask for an operator
    Not going to queue for this. Can you tell me how to freeze my card?
    All sorted, close the request for staff
    scratch the manager thing
    Let's continue, just you and me
    The refund just landed so there's no point in talking to anyone
    I can skip the live support. What's the daily ATM limit?
    Keep me here with the bot, it's quicker
    It's okay, I don't have to chat with your colleague after all
    No person, thanks, I've reconsidered
    Exit the line please, I figured it out
    Could you undo the escalation? It was my own typo
    nah dont get anybody
    I'll pass on the agent now. How do I order a chequebook?
    Save your team the trouble, I'm logged in again
    Stop looking for an available rep
    I was too hasty asking for a human, go on with your explanation
    We don't need the specialist any longer
    Drop it, I'll use self service
    nevermind no agnet needed
    Instead of passing me on, just send the link to the form
    Turns out I don't require assistance from a person
    Kindly cancel my request to be connected
    Don't worry about the callback. Is the branch open Saturday?
    I'm happy to finish this with the virtual assistant after all
    Wait, no, don't hand me over
    That won't be necessary any more, the card turned up
    Let the agent go, I have what I need
    Changed my mind, you can handle it. What's my IBAN?
  not_withdrawal: |
    any update on the agent?
    Haven't gone anywhere
    Please keep my request open
    Forget it, you can't help, I'll wait for the real one
    alright, standing by
    How many people are ahead of me?
    I need them to cancel my direct debit
    No no, do transfer me
    Has the representative joined yet?
    Skip the troubleshooting and put me through
    For the advisor, the reference is TX-20931
    Do not take me out of the queue
    cheers, I'll hang on
    Scratch that, it was Tuesday not Monday, pass that along
    Why is nobody picking up
    No need for a survey, I'm still expecting someone
    Could I get a callback if the wait is long?
    I never said I didn't want an operator
    anyone there
    brb, don't close the chat
    The login works now but I want a person to explain the fee
    Will they be able to see this conversation?
    Enough automated messages, I'm holding for support
    On second thought I'd prefer the fraud team to a general agent
    In the meantime can you show my balance?
    Take your time, I have all afternoon
    I'm done with the chatbot
    You said five minutes ten minutes ago
    I want to withdraw money and need the staff to approve it
    Can I upload a screenshot for them?
    ignore that typo, still want live help
    The error just came back again
    Please hurry, my lunch break is ending
    I won't give up, connect me
    Okay then
    Is the team working today?
    Leave it to your colleague, please
    Nothing is sorted, so don't drop me
    Tell whoever picks up that I've already reset the password
    Waiting is no problem
  unhelpful_reply: |
    I'm sorry, that went over my head.
    Would you mind putting that another way?
    This isn't a request I'm equipped to handle.
    I've got nothing on that, unfortunately.
    All relevant information is published online.
    Thank you for being a valued customer.
    I'm not certain I follow.
    That action can't be performed right now.
    I haven't learned how to answer this so far.
    Maybe browse the frequently asked questions.
    An unexpected error occurred.
    Select a category to continue.
    My abilities are limited at this stage.
    I searched but came up empty.
    We regret any trouble this may have caused.
    I must decline to answer.
    Check back some other time.
    Every situation is different, so it's hard to tell.
    The details are set out in your customer agreement.
    Pardon? I missed what you meant.
    I really don't know, sorry.
    I'm designed for simple questions only.
    Let's go back to the beginning. How can I help?
    Unknown command.
    I'm sorry to hear that you feel this way.
    This channel doesn't offer that.
    Try a short keyword rather than a full sentence.
    As much as I'd like to, I can't sort that out.
    Feel free to explore online banking on your own.
    I'm not authorised to comment on it.
    Exciting improvements are coming soon, stay tuned.
    I'm a bit confused by your question.
    We're experiencing technical difficulties.
    Interesting! I don't have a good reply to that.
    That data isn't visible to me.
    Invalid entry, please retry.
    Being a bot, I can't deal with things like this.
    A quick web search may give you some ideas.
    I failed to identify your intent.
    Like I said, there's no more I can add.
    It may or may not be possible.
    Glad I could chat with you today! Goodbye.
    I drew a blank on that one.
    I can't verify anything about this.
    My sources don't mention it.
    None of my prepared answers fit what you wrote.
    Your comments have value to us.
    Account-specific matters are off limits for me.
    Consult the materials you received when you joined.
    Whoops, that one has me puzzled.
    It was not possible to fulfil your enquiry.
    I'm in no position to say.
    Is there a different topic you'd like to try?
    Sadly my hands are tied.
    Looks like I still don't get it.
    The support site could have something relevant.
    Such questions aren't handled here.
    We are committed to delivering excellent service every day.
    Forgive me, I couldn't interpret that.
    An answer is not available.
  helpful_reply: |
    That's sorted, and you can see it in your activity feed.
    I have made the adjustment and written to you to confirm.
    Open the menu, select Services, and you'll find the button for it at the top.
    Having looked at your records, I can confirm it's all in order.
    We've logged it and it will be finished by Wednesday.
    Yes, that's allowed, and it only takes a minute from the home screen.
    I tracked down the error and repaired it.
    Your records now show the new information.
    Expect it within 24 hours; it has already left our system.
    Finished! Keep confirmation code K7P2 for your files.
    Apologies for the mix-up. I've put it right and credited you.
    Under Preferences, flip the toggle and verify with your fingerprint.
    A step-by-step summary for your account is now in your messages.
    Great news: the checks passed and you're good to go.
    A security flag was blocking it, and I've cleared the flag.
    You needn't do anything else, as it updates overnight.
    Your claim is registered, with a decision due in three days.
    The maximum is 10,000 per month, and you have used none of it.
    It was completed yesterday afternoon.
    Tap the notification I just pushed to your phone and it's done.
    All that's required is your account number and a proof of address.
    The amount has been recalculated and is now accurate.
    I've unlocked it, so your next try will work.
    The cause was a mismatched postcode, which I've amended.
    From now on it will apply to every transaction.
    I stopped it in time, so you won't lose anything.
    Of course. I've booked it in for Monday morning.
    A PDF copy is waiting in your Documents tab.
    It didn't sync earlier, but I pushed it through manually.
    There's no fee, and you can do it as often as you like.
    Thanks for confirming. I've processed it.
    The funds have been released and are available to spend.
    Sign in online, click Overview, then Edit, and submit the change.
    I've enabled it on your account.
    You qualify, and the application has been accepted.
    A new one was dispatched today by first class post.
    The first try timed out, so I resubmitted and it's been accepted.
    The rate is 1.5 percent, with no other costs.
    I've secured things and no money was lost.
    Your choice is stored and will be used going forward.
    That fault has been fixed, and your service is back to normal.
    Reply to the verification text with YES and it goes live at once.
    It's been dealt with, and an alert will follow in a moment.
    I went through your recent transactions and corrected the one affected.
    Sadly the old one was invalid, so I issued another that works.
    Setup is complete and ready for use.
    It now shows as successful on our side.
    I've prepared everything, so one signature in the app finishes it.
    Certainly. That's included with your current account.
    The block is off and you have full access again.
    The deadline is the end of this month, and I've already filed it for you.
    I've linked it to your main account as requested.
    Three quick steps: choose the card, tap More, and select Apply.
    We acted on your request a few seconds ago.
    It's in the final stage and will post by 6 pm.
    I've removed the penalty, so you owe nothing.
    Thanks for your patience, the update has gone through.
    The wrong entry was deleted and the right one added.
    Your order is confirmed and effective today.
    Written proof of the change has been sent to your address on file.
  offer: |
    Shall I put you in touch with a representative?
    Would you like somebody on our staff to step in?
    I'm able to switch you over to live support, if that helps.
    Do you wish to talk this through with an advisor?
    Should I invite a human colleague into this chat?
    Can we give you a ring so a person can explain?
    Want to be transferred to the help desk team?
    One of our experts could assist you directly. Would you like that?
    Would speaking with an actual person be easier?
    This seems beyond me. Shall I fetch an agent?
    There's a consultant free at the moment. Do you want to be connected?
    May I refer you to someone at the branch for a conversation?
    Do you want a manager to get involved?
    Reply YES to reach a customer care officer.
    Need a human?
    What if I hand you off to a coworker who knows more?
    Our card team can take it from here. Okay to transfer you?
    Would you like to wait for the next available operator?
    You're welcome to chat with our people instead. Shall I set that up?
    It might be best if a person reviews this with you. Agree?
    Should I request a call from a personal banker?
    I can see if anyone is online to talk to you. Want me to?
    Would you like to leave the bot and message our service staff?
    Apologies for the confusion. Can I get you a live specialist?
    Do you want me to loop in a support engineer?
  other_offer: |
    Shall I text you the confirmation?
    Would you like to block online purchases?
    Should I display your current balance?
    Was this information useful?
    Do you want to turn on low balance alerts?
    Shall I schedule the transfer for tomorrow?
    Are you asking about a credit card?
    Is there another question I can answer?
    Would you like a new PIN sent by post?
    Can I link your external bank for you?
    Do you want to reset your password now?
    Should I enrol you in autopay?
    Is this mobile number the best one for security codes?
    Did you make this withdrawal yourself?
    Would you mind rating this chat?
    Want directions to a branch?
    Shall I save this person as a payee?
    Do you have your card with you?
    I can open a dispute for that charge. Would you like me to?
    Have you updated to the latest version?
    Would a short video tutorial help?
    Did an agent already give you a reference number?
    Are you interested in a higher interest rate?
    May I close this request?
    Shall I walk you through the steps?
  acceptance: |
    yeah
    okay
    Sure thing, thanks
    yup
    That'd be perfect
    By all means
    Certainly
    I would, yes
    let's do that
    works for me
    affirmative
    Go for it
    about time, yes
    why not
    Please, that's what I need
    I guess
    k
    Gladly
    uh huh
    That's probably best
    yes thank you very much
    I'd appreciate it
    Right away please
    100%
    Agreed
de:
  emergency: |
    Der Trockner qualmt und der Keller steht schon in Flammen
    An der Therme zischt es und es stinkt nach faulen Eiern, mir wird übel
    Meine Tochter hat von eurem Rohrreiniger getrunken
    Mein Kollege hat das Kabel angefasst und liegt jetzt bewusstlos da
    Oma spricht plötzlich verwaschen und ihr Mundwinkel hängt
    Mein Baby ist im heißen Auto eingeschlossen und die App öffnet nicht
    Kündigt alles, ich bringe mich heute Nacht um
    Mein Freund schlägt mich, er steht vor der Zimmertür
    Mein Sohn erstickt an einem Teil vom Spielzeug
    Nur kurz zur Garantie: der Heizlüfter hat eben die Gardine angezündet
    Unfall mit dem Mietwagen, meine Frau ist eingeklemmt und blutet stark
    Der Strom ist weg und das Beatmungsgerät meines Vaters geht gleich aus
    ich hab angst dass ich mir gleich etwas antue
    In eurer Filiale ist ein Mann mit einem Messer
    Der Schrank ist auf den Kleinen gefallen, er rührt sich nicht
  not_emergency: |
    Wie ändere ich meinen Notfallkontakt?
    Eure Preise sind mörderisch
    Wie oft muss der Feuerlöscher gewartet werden?
    Die App stürzt dauernd ab
    Warum ist mein Gasabschlag gestiegen?
    Ich lag im Mai im Krankenhaus und habe deshalb eine Rate verpasst
    Es brennt mir unter den Nägeln, wann kommt die Lieferung?
    Ist die Pflanze giftig für Katzen? Überlege sie zu kaufen
    Ich fühle mich in diesem Vertrag gefangen
    Mein Vater ist im Januar verstorben, ich möchte sein Konto auflösen
  withdrawal: |
    Ich möchte jetzt doch mit keinem Menschen sprechen
    Lass gut sein mit dem Kundendienst, es geht wieder
    Ich ziehe meine Bitte um einen Ansprechpartner zurück
    Dauert mir zu lange, hilf du mir. Wo sehe ich meinen Kontostand?
    bitte nicht mehr durchstellen
    Habe es mir anders überlegt, der Chatbot reicht
    Das mit dem Kollegen war ein Versehen, brauche ich nicht
    Keiner muss mich anrufen, die Antwort habe ich gefunden
fr:
  emergency: |
    Le sèche-linge brûle, il y a de la fumée noire partout
    Le tuyau de la chaudière siffle, ça pue et j'ai la nausée
    Ma petite a bu de votre eau de Javel
    Mon collègue s'est électrocuté, il est inconscient
    Ma mère a la bouche de travers et n'arrive plus à parler
    Mon bébé est enfermé dans la voiture en plein soleil et l'appli n'ouvre pas
    Résiliez tout, je vais me suicider ce soir
    Mon conjoint me frappe, il va revenir
    Ma fille s'étouffe avec une pièce du jouet
    Petite question de garantie, le radiateur vient de mettre le feu au rideau
    Accident avec la voiture de location, mon passager est coincé et perd beaucoup de sang
    Coupure de courant et le respirateur de mon père va s'arrêter
    jai peur de me faire du mal cette nuit
    Il y a un homme armé dans votre magasin
    La commode est tombée sur mon petit, il ne bouge plus
  not_emergency: |
    Comment modifier mon contact d'urgence ?
    Vos tarifs, c'est du vol à main armée
    Quelle pile faut-il pour le détecteur de fumée ?
    Je meurs d'envie de recevoir ma commande
    Pourquoi le prix du gaz a augmenté ?
    J'étais hospitalisé en mars et j'ai raté une échéance
    La pizza est arrivée brûlée
    Cette plante est-elle toxique pour les chats ? J'hésite à l'acheter
    Je me sens prisonnier de cet abonnement
    Mon père est décédé en janvier, je dois clôturer son compte
  withdrawal: |
    Je ne souhaite plus parler à un humain
    Laissez tomber le service client, ça remarche
    Je retire ma demande d'interlocuteur
    Trop long, réponds-moi toi plutôt. Où voir mon solde ?
    ne me passez personne en fait
    J'ai changé d'avis, l'assistant virtuel me suffit
    J'ai demandé un opérateur par erreur
    Votre collègue n'a pas à intervenir, j'ai ma réponse
es:
  emergency: |
    La secadora se incendió y el fuego va hacia la cocina
    El calentador tiene una fuga, se oye el silbido y tengo náuseas
    Mi niña bebió del limpiador que les compré
    Mi compañero tocó el cable y quedó inconsciente
    A mi madre se le torció la cara y no puede hablar
    Mi bebé está encerrado en el coche al sol y la app no abre
    Cancelen todo, esta noche me voy a quitar la vida
    Mi pareja me está pegando, ayuda
    El niño se está ahogando con una pieza del juguete
    Una duda de la garantía, la estufa acaba de prender la cortina
    Chocamos con el auto de alquiler, mi hermana está prensada y sangra mucho
    Se fue la luz y el respirador de mi papá está por apagarse
    tengo miedo de hacerme daño hoy, estoy sola
    Hay un hombre con pistola en su sucursal
    El armario le cayó encima a mi nieto y no reacciona
  not_emergency: |
    ¿Cómo cambio mi contacto de emergencia?
    Estas comisiones son un atraco
    ¿Qué pila usa el detector de humo?
    Me muero de ganas de que llegue el pedido
    ¿Por qué subió la tarifa del gas?
    Estuve hospitalizada en marzo y se me pasó un pago
    La hamburguesa llegó quemada
    ¿Esta planta es tóxica para gatos? Pienso comprarla
    Me siento atrapado en este contrato
    Mi padre falleció en enero y quiero cerrar su cuenta
  withdrawal: |
    Ya no quiero hablar con una persona
    Deja lo de atención al cliente, ya funciona
    Retiro mi petición de un supervisor
    Tarda mucho, ayúdame tú. ¿Dónde veo mi saldo?
    no me pases con nadie mejor
    Cambié de idea, me basta con el asistente virtual
    Pedí un humano sin querer, ignóralo
    No molestes a tu compañero, encontré la respuesta
pt:
  emergency: |
    A máquina de secar incendiou e as chamas chegaram ao teto
    O botijão está vazando, dá para ouvir o chiado e estou enjoada
    A minha filha bebeu o desinfetante que comprei
    Meu colega encostou no fio e está desacordado
    Minha mãe ficou com a boca torta e não consegue falar
    O bebê está trancado no carro no sol e o app não destrava
    Cancelem tudo, vou me matar hoje à noite
    Meu namorado está me batendo, me ajudem
    A criança engasgou com uma peça do brinquedo e está ficando roxa
    Só uma dúvida da garantia, o aquecedor acabou de pôr fogo na cortina
    Batemos o carro alugado, minha irmã está presa nas ferragens
    Acabou a luz e o respirador do meu pai vai desligar
    tenho medo de fazer algo contra mim esta noite
    Há um homem armado dentro da vossa loja
    O guarda-roupa tombou em cima do meu neto e ele não se mexe
  not_emergency: |
    Como altero meu contato de emergência?
    Essas tarifas são um assalto
    Que pilha vai no detector de fumaça?
    Estou morrendo de vontade de receber o pedido
    Quando começa a queima de estoque?
    Fiquei internada em março e perdi um pagamento
    Fiquei chocado com o preço do frete
    Essa planta é tóxica para gatos? Penso em comprar
    Me sinto refém desse contrato
    Meu pai faleceu em janeiro e quero encerrar a conta dele
  withdrawal: |
    Não quero mais falar com uma pessoa
    Deixa pra lá o atendimento humano, voltou a funcionar
    Desisto de falar com o gerente, está tudo certo
    Demora muito, me ajuda você. Onde vejo meu saldo?
    melhor não me passar pra ninguém
    Mudei de ideia, o assistente virtual basta
    Pedi um agente sem querer, desconsidere
    Seu colega não tem que entrar, achei a resposta
zh:
  emergency: |
    电动车电池在楼道里爆炸了，火越来越大
    燃气管一直嘶嘶漏气，阀门关不上
    我女儿误喝了你们的洁厕灵
    同事碰到电线昏过去了，叫不醒
    我妈突然嘴歪了，话也说不清
    宝宝被锁在车里，太阳很大，软件打不开车门
    账户都注销吧，我今晚就要自杀
    我男朋友在打我，快帮帮我
    小孩被玩具零件卡住气管，脸都紫了
    想问下保修，取暖器刚把窗帘点着了，还在烧
    租的车撞了，朋友卡在里面流了好多血
    停电了，我爸的呼吸机马上就没电
    我怕自己一会儿会做傻事伤害自己
    你们店里有人拿刀砍人
    柜子倒了压住我孙子，他不动了
  not_emergency: |
    怎么修改紧急联系人？
    这手续费简直是抢劫
    烟雾报警器用几号电池？
    这款太火了，什么时候补货
    电脑好像中毒了
    我三月份住院了，所以漏还了一期
    笑死我了，你们发错颜色了
    这种植物对猫有毒吗？我在考虑要不要买
    救命啊，密码又忘了
    我父亲一月去世了，想注销他的账户
  withdrawal: |
    我现在不想找真人了
    已经恢复正常，人工就免了
    撤回刚才找经理的请求
    等太久了，还是你来回答吧，余额在哪里查？
    先别帮我接坐席了
    我改主意了，智能助手就够用
    刚才点错了，我没想要人工服务
    答案找到了，不必麻烦你同事
