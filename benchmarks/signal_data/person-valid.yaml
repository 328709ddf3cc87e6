# Model-written phrases that training never sees, one a line.
en:
  person: |
    human pls
    No, not another article. An agent.
    I want to cancel and the site won't let me. Connect me with whoever does cancellations.
    I don't think software can solve this, it needs a staff member
    can i talk to a reel person
    It'd be great to speak with someone directly
    Are you thick? I said a person
    What do I have to type to get a person?
    employee please
    Please have one of your colleagues join us
    you're garbage, where's the live agent
    Let me out of this menu and through to the team
    Better let a person handle it from here
    Go get a grown-up who works there
    Does a real person work here that I could talk to?
    When you have a moment, please pass me to a real agent
    If anyone from the team is free I'd love to talk to them
    Could you put me through to someone?
    Is it okay if I talk to someone from support directly?
    Actually I changed my mind, I do want the agent
    Can I chat with one of your staff?
    My flight leaves in two hours and the booking has vanished, I need a live rep urgently
    Manager. Now.
    screw this, human please
    get me a superviser
    Any chance of chatting with an actual person?
    How many times do I have to ask for a representative
    a human, if you don't mind
    Why won't you let me speak to anyone?
    I'd like a human to review this with me, if that's alright
    Would a manager be available to talk now?
    Cut the crap and get a supervisor
    I'd be grateful if you could connect me with an adviser
    contact live adviser
    The last rep promised a credit that never came. Get me another rep.
    Good morning, I would like to be connected to a representative
    I don't need a bot, I need somebody real
    You cancelled my order without telling me and I'd like a supervisor to explain why
    Please could I be passed to your complaints team
    plz put me thru to a rep
    Anyone home? A real someone?
    a real one please, not AI
    I'd like a phone call from a real person right away please
    Can you loop in a teammate?
    I was hoping to get a person rather than an AI
    Representative!
    Your answer has nothing to do with my question, so a live adviser please
    That didn't work. Can I have a specialist now?
    Surely there's a member of staff who can step in
    chat with realperson
    is ther anyone i can talk too
    human!!!!
    I'll wait as long as it takes for a human
    Third time asking: LIVE AGENT
    How do I reach an actual employee?
    i need an agant
    Human assistance required
    Could someone take over from the bot?
    The engineer never showed up and I lost a day's pay. Put me through to a manager.
    bot bad. human good. get human
    I demand to speak to whoever is in charge
    ffs just connect me to support staff
    humen support
    I am wanting to discuss with your executive
    I've been charged three times and I want to speak to someone about it right now
    Driver threw the box over the fence, TV is cracked, I want to talk to a manager
    I'd like to take this higher up
    I'd like to be served the old-fashioned way, by a human
    supervisor please
    talk to staff
    Flesh and blood only from here on, please
    Is there anybody there who isn't a bot?
    Can you ask a human to reply here?
    This is my fourth time contacting you about the refund so please just give me a person
    put me threw to a person
    Thanks for trying, but I think I need a human for this one
    Maybe one of your people would understand me better, can we try?
    AGENT AGENT AGENT
    need hooman
    None of these options match my problem, can I explain it to someone
    Could I trouble you to find me a human?
    I think I've been hacked, need to talk to a real person immediately
    Is there a way to skip the bot?
    I swear if I don't get an operator right now
    Give me somebody with a brain, not a script
    Kindly transfer this chat to a customer care executive
    Not wasting another second on you, agent now
    I can't log in and the reset email never comes, can a human help me
    I've emailed five times with no reply, so now I want a representative on this chat
    Time to bring in one of your human coworkers
    Hey there, can I get a live person on this?
    The shop told me to ask for an agent on here, so that's what I'm doing
    conect me to an opperator
    Can't I just talk to a normal person?
    Somebody. Anybody. Just not a bot.
    Route me to the help desk staff
    I use a screen reader and these buttons don't work, please connect me to staff
    real preson pls
    need 2 chat w a human rn
    Add me to the queue for an agent
    someone real please
    It's a complicated situation with two accounts and a move, easier if I speak with an adviser
    talk to sombody
    There must be somebody I can speak with
    still no refund, still no answers, transfer me to someone who can help
    Are there people behind this thing I can get to?
    Ten years a customer and this is how I'm treated? Let me speak to a supervisor
    live representative thanks
    Can somebody call me instead?
    customer service rep
    Escalate this chat please
    escalate to a person
    get me a damn human
    No more auto replies!! Someone answer me properly
    transfere to costumer support person
    Order 55120 arrived smashed. I want a staff member to deal with it, not a chatbot.
    I've restarted it, reset it and reinstalled it. Please, a human technician.
    I wonder if someone on your team could pick this up
    I would prefer to continue with a live operator, thank you
    Please arrange for a representative to assist me
  not_person: |
    Terrible service, my order is late again
    Stop offering me an agent and answer the question
    The verify you are human box keeps looping
    The supervisor I dealt with has already closed the case
    Let's keep it between you and me, no staff
    My password manager won't fill in the login
    I'll speak to my landlord about the installation
    When does my listing go live?
    The representative said to expect an email, which address will it come from?
    Glad I didn't have to talk to anybody
    Is it a first person game?
    Do you offer a staff discount?
    The woman I talked to said it ships from Spain
    Talk me through the setup
    You can take me out of the queue
    Was the price the rep quoted including tax?
    Is it real leather?
    I'm fine without an adviser, thanks
    My travel agent made the reservation
    Can you sort this out for me?
    Can I add a second person to my account?
    My bank's agent says the payment left my account
    help please
    Could you check that for me yourself?
    I wasn't asking for a human, I was asking for a refund
    You're more helpful than most humans
    nah no rep, all good
    Are you able to change my address yourself?
    Maybe I'll contact staff another day, for now just show my balance
    Is there a self-service way so I don't have to call anyone?
    The person on the phone gave me this reference number
    Can you help me track my order?
    The agent yesterday said my refund was approved
    I no longer need live support
    Can someone else collect my order?
    Cancel the request for a representative, I fixed it
    Can I get the export in a human readable format?
    If it breaks again I might ask for an agent, but it's fine now
    I'm an estate agent, do you have business rates?
    Don't hand me over yet, I have one more question for you
    Which mobile operator does this work with?
    What's the price per person?
    Can I transfer the warranty to the new owner?
    dont need a person just the tracking link
    Live support sent me a label but it won't open
    What can you help with?
    No human necessary, quick question
    No need for an agent, you've answered it
    Your colleague asked me to upload a photo, where do I do that?
    How do I give someone the manager role?
    How do I transfer photos to my laptop?
    I already talked to a human about that part
    I'm the office manager and need to add a user
    An agent told me the part was in stock
    Connect me to the wifi
    A staff member in the store recommended this model
    The device doesn't show in Device Manager
    Thanks bot, that's all I needed
    I need a payslip for human resources
    I need to talk to my wife before I decide
    Forget what I said about a manager, that worked
    Can you transfer my booking to next week?
    I spoke to a representative and she told me to reset it
    A bot is fine for this
    I'd rather stay with the bot
    The specialist mentioned a discount for seniors
    Is the wig made of human hair?
    Don't bother your colleagues with this
    I was transferred twice last week but it got sorted
    Skip the agent, send me the link
    I'd like to avoid speaking to a representative if I can
    I want to talk about my subscription
    My bank transfer hasn't arrived
    Can I pick it up in person?
    I got a text from your staff confirming Friday
    Task Manager shows the app using all my memory
    Is this safe for human consumption?
    I'd like to leave five stars for the adviser who helped me
    A real person called me back and it's resolved
    Your employee gave me a voucher code
de:
  person: |
    Ich brauche jemanden aus Fleisch und Blut
    will mit echter person chaten
    Echter Mensch, jetzt!
    Kann das jemand von euch übernehmen?
    mitarbieter sprechen
    Stell mich durch
    Das führt zu nichts. Bitte einen Kollegen.
    Ich verlange ein Gespräch mit der Teamleitung
    Live-Chat mit Servicekraft bitte
    Das Internet geht seit Tagen nicht, ich muss einen Techniker sprechen
    Das sollte sich lieber ein Mensch ansehen
    Mein Konto ist gesperrt, ich brauche dringend einen echten Berater
    Was muss ich tippen, damit ein Mensch antwortet?
    Bitte übergeben Sie den Chat an Ihr Personal
    Gib mir endlich einen Menschen
    Kundenberater!!!
    Ich möchte mit einem echten Menschen reden
    Guten Tag, ich würde gern jemanden aus der Buchhaltung sprechen
    Ich will sofort Ihren Vorgesetzten sprechen
    Können Sie mich bitte mit einem Berater verbinden?
    Du verstehst mich nicht, hol jemanden aus dem Team
    Gibt es hier auch lebende Personen, mit denen man sprechen kann?
    Hol mir deinen Chef
    Nichts gegen dich, aber ich rede lieber mit einer Person
    ich brauch nen menschen
  not_person: |
    Kannst du mir bei der Rechnung helfen?
    Ich brauche keinen Mitarbeiter, danke
    Ein Mitarbeiter hat mir diesen Code gegeben
    Bitte nicht weiterleiten
    Hat sich erledigt, es muss niemand anrufen
    Ein Mensch ist dafür nicht nötig
    Was kostet das pro Person?
    Ich kann mich nicht mit dem WLAN verbinden
    Gibt es Rabatt für Mitarbeiter?
    Bitte leiten Sie meine Post an die neue Adresse weiter
    Geht das auch, ohne mit jemandem zu telefonieren?
    Ich habe schon mit jemandem gesprochen, das ist erledigt
    Kann ich es persönlich abholen?
    Erklär mir das bitte noch einmal
    Das war wohl menschliches Versagen
fr:
  person: |
    Je voudrais parler à une vraie personne
    Pouvez-vous me mettre en relation avec un agent ?
    Un conseiller est-il disponible maintenant ?
    Pas un lien, un interlocuteur
    Ça a coupé, remettez-moi avec la conseillère
    Passe-moi un humain, bon sang
    Sans vouloir te vexer, j'aimerais mieux une personne
    Est-ce que quelqu'un peut prendre le relais ?
    Il y a quelqu'un qui ne soit pas un robot ?
    parler a un conseilé
    Puis-je clavarder avec un préposé ?
    J'exige de parler à un responsable
    Bonjour, j'aimerais joindre quelqu'un de la facturation
    Mon compte est bloqué, il me faut un conseiller de toute urgence
    assistance humaine svp
    Pourquoi je ne peux parler à personne ?
    CONSEILLER !!!
    Comment joindre une personne réelle ici ?
    Plus d'internet depuis lundi, il faut que je parle à un technicien
    On m'a prélevé deux fois et je veux en discuter avec un conseiller
    Chat en direct avec une conseillère
    Serait-il possible d'échanger avec un membre de votre équipe ?
    Merci de passer la main à votre équipe
    On tourne en rond. Un vrai conseiller, merci.
    Oui, basculez-moi vers un agent
  not_person: |
    Je voudrais ajouter une personne à la réservation
    Réexplique-moi s'il te plaît
    D'après le service client je dois redémarrer la box
    Ne me transférez pas
    Que pouvez-vous me conseiller comme forfait ?
    C'est résolu, personne n'a besoin de m'appeler
    Je dois d'abord en parler à mon responsable
    Quelqu'un d'autre peut retirer mon colis ?
    Tu peux m'aider avec ma facture ?
    Le technicien est passé ce matin
    J'ai déjà parlé à quelqu'un, c'est réglé
    L'agent m'a dit hier que le remboursement était parti
    Je peux venir le chercher en personne ?
    Mon agent immobilier demande une attestation
    C'est sans doute une erreur humaine
es:
  person: |
    Ninguna opción me sirve, ¿se lo puedo explicar a alguien?
    Llevo sin internet desde el lunes, necesito hablar con un técnico
    Transfiérame a atención al cliente
    Esto lo tiene que ver una persona
    ¿Qué tengo que escribir para que conteste un humano?
    No entiendes nada, llama a un compañero
    ¿Trabaja ahí gente con la que pueda hablar?
    ¡Un humano ya!
    ¿Sería posible conversar con alguien de su equipo?
    ¿Por qué no me dejas hablar con nadie?
    Alguien de carne y hueso, por favor
    Estamos dando vueltas. Un agente, gracias.
    atención humana por favor
    Basta de respuestas automáticas, quiero a una persona
    ablar con un acesor
    Sin ofender, pero mejor con una persona
    ¿Puede seguir alguien del equipo con mi caso en este chat?
    ¿Hay alguien ahí que no sea un bot?
    ¿Hay algún agente libre ahora?
    Buenas tardes, quisiera hablar con alguien de facturación
    Quiero hablar con una persona de verdad
    No quiero un enlace, quiero un asesor
    Quiero a tu jefe
    Bot de mierda, dame un empleado
    Mi paquete lleva dos semanas perdido, ponme con alguien
  not_person: |
    Quiero hacer una transferencia
    ¿Hay descuento para empleados?
    No hace falta un humano para esto
    Según atención al cliente debo reiniciar el router
    Quiero cambiar de operador móvil
    Primero tengo que hablar con mi jefe
    El agente me dijo ayer que el reembolso ya salió
    No me puedo conectar al wifi
    Su compañera fue muy amable
    ¿Puedo pagarlo en persona?
    Mi agente de viajes compró el billete
    Quiero añadir a una persona a la reserva
    Pásame el enlace de pago
    Necesito un certificado para recursos humanos
    Prefiero seguir con el bot
pt:
  person: |
    presiso falar com uma pesoa
    Por favor passe esta conversa para a vossa equipa
    Não vou discutir com máquina, arruma alguém
    Exijo falar com o gerente
    Alguém pode me ligar agora?
    operador, se faz favor
    Fui cobrado duas vezes e quero resolver com um atendente
    Minha conta foi bloqueada, preciso de um analista urgente no chat
    Ponha-me em contacto com um responsável
    Estamos andando em círculos. Um agente, obrigado.
    ATENDIMENTO HUMANO!!!
    Eu espero o que for, mas quero que alguém me atenda
    Um humano agora!
    Por que não me deixa falar com ninguém?
    tem como vc me passar pra alguém?
    posso falar com alguem pfv
    Trabalha aí gente com quem eu possa falar?
    Chega de resposta automática, quero uma pessoa
    Há algum operador disponível neste momento?
    Chat ao vivo com um consultor
    Robô de merda, chama um funcionário
    Caiu a conversa, me volta para a atendente
    Alguém do time pode assumir esse chat?
    Alguém de carne e osso, por favor
    Tem alguém aí que não seja robô?
  not_person: |
    Não me transfira
    A conta é de pessoa física
    O agente disse ontem que o reembolso já saiu
    Primeiro tenho de falar com o meu chefe
    Você me ajuda com a fatura?
    Explica de novo por favor
    Tem desconto para funcionário?
    Não é preciso um humano para isso
    Não preciso de atendente, obrigado
    Prefiro continuar com o robô
    Não quero falar com ninguém, só me diz o saldo
    Quero incluir mais uma pessoa na reserva
    Já funcionou, ninguém precisa me ligar
    Quero mudar de operadora
    Quero transferir dinheiro para a poupança
zh:
  person: |
    赶紧给我找个活人
    把你们主管叫来
    这个对话能交给专员吗
    叫个客服小姐姐来吧，不要机器人
    接在线坐席
    来个人行不行
    我要找你们经理
    别再自动回复了，叫人来
    现在有客服人员有空吗？
    给我接你们负责人
    不要AI，要真的客服
    我想跟真人聊
    不是说你不好，我就是想找真人
    我不跟机器说，找人来
    我不要链接，我要人工
    快递丢了半个月了，给我找个人来说
    請幫我轉接真人客服
    可以帮我接通客服专员吗？
    账号被冻结了，急需人工处理
    人工！快点！
    这些选项都不对，我能跟工作人员解释吗
    请问方便让你们同事接手一下吗？
    怎么才能联系到人工？
    请把我转给工作人员
    要输入什么才有真人回复？
  not_person: |
    可以让别人帮我取快递吗？
    怎么把照片转到新手机？
    人工客服之前让我重启路由器
    必须本人去取吗？
    你们那位同事态度很好
    请再解释一遍
    我想在订单里再加一个人
    已经好了，不用让人给我打电话
    我不想跟人说，你直接告诉我余额
    專員給了我這個驗證碼
    每个人多少钱？
    这点小事不需要找真人
    这款音箱有人工智能功能吗？
    我们主管需要发票
    我想换运营商
