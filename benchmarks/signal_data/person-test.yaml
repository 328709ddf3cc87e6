# Model-written phrases that training never sees, one a line.
en:
  person: |
    gimme an agent
    Either a human answers or I call my lawyer
    real person. now.
    Sorry to be a pain, but could a person look at this?
    i want to tlak to a humna
    can i spk to an adviser
    human help needed
    one of your people please
    No offence, but I'd rather deal with a person
    I'm done with the automated assistant, pass me on
    My medication delivery hasn't come and I can't wait, put me on to somebody
    How can I get hold of someone?
    speak to advisor
    You can give me operator?
    Long story involving a return, a gift card and a closed bank account. Agent please.
    I don't want a link, I want a person
    useless bot, give me a real agent
    This needs human eyes
    Live operator?
    need real support person
    actual human being please
    Could we continue this with someone from your office?
    I just want to hear from a living soul
    Can this go to second-line support?
    My account is locked and rent is due today, please get somebody on here
    wrong size sent twice now, who do i speak to, an actual person i mean
    i need a live persom
    Get someone to ring me now
    I respectfully ask to be transferred to a senior member of staff
    Hello, I'd like to chat to somebody in billing please
    cn u get me a persn
    I didn't ask for the FAQ, I asked for a human
    Put a human on or I'm closing my account
    Kindly do the needful and assign a live agent
    repersentative
    I WANT SOMEONE WITH A PULSE
    You've been nice but I'd feel better hearing it from a person
    I think this is beyond you, who else can I speak to?
    Oh wonderful, another menu. How about a person?
    For the love of god let me speak to somebody
    Shut up and transfer me
    real life human
    Switch me over to live chat
    connect to associate
    Bump me up to the next level of support
    My hotel says there's no reservation and I'm standing in the lobby, get me an agent fast
    Quit stalling and put me through
    I'm not talking to a machine, get someone
    Isn't there a human I can deal with instead?
    give human please my english not good for robot
    Please let me talk with a case handler
    I've read the FAQ, it doesn't cover this, so please pass me to the support team
    My parcel has been missing for two weeks, you keep sending the same link, get me an agent
    Please page whoever is on duty
    representitive please
    advisor please
    My father passed away and I'd like to talk to a person about closing his account
    Listen, tin can, go find a human
    i wnat a real persin
    We keep going round in circles about my contract so hand me over to someone
    The form rejects my address every time, could someone from your team help me here
    i wana speak to ur manger
    transfer to staff
    The bill is wrong again, same as last month, and I'm not leaving until I talk to a human
    Get this stupid thing off and put someone on
    Can you see whether an agent is free to take this?
    I need someone who can actually make a decision
    Enough. Person. Now.
    Please hand this conversation to a colleague who is human
    live agent now
    Is anyone actually manning this chat? I need them
    I want your boss
    let me speak too a manger
    I was disconnected from the agent, can you put me back through
    live support
    tranfer me to live agnt
    Who can I talk to that isn't automated?
    The price I was quoted isn't the price I paid and I'd like to go over it with someone
    live chat with a person
    Would it be possible to speak with a member of your team?
    Need talk with real people
    Hi, is there someone I can speak to about my account?
    Is your supervisor there?
    I was chatting to a lady earlier and got cut off, can I have her back
    Can I be put in touch with a support engineer?
    agent asap
    live agemt
    Stop with the canned answers and fetch a person
    want talk agent
    I'm only going to discuss this with an employee
    Someone has used my card without permission, connect me to your fraud staff
    Wake up one of your employees
    call centre agent please
    Internet's been down since Sunday and I work from home. Real technician in this chat please.
    I'm 81 and find this very confusing, could I talk to a lady or gentleman please
    lemme talk 2 someone
    Might I speak with one of your advisers?
    Do you mind forwarding me to a customer adviser?
    I refuse to explain this to a robot again, find me an employee
    Where's the button to reach a live agent?
    May I have a word with a supervisor?
    I'd appreciate talking this through with a real adviser
    team leader please
    I pay you 90 a month, the least you can do is give me a real rep
    custmer servise agent plz
    I hate chatbots. Give me staff.
    STOP. TRANSFER. ME. TO. A. HUMAN.
    spaek to a human
    I need to speak to someone with the authority to override this
    Take me to a person you worthless program
    staff member pls
    Do your one job and hand me off to somebody competent
    need a rep
    Is an associate available to chat at the moment?
    No thanks to the guide, just the representative
    Don't send me anything else until a person joins
    My claim was denied with no reason given. I want a human to explain it.
    oprator plz
    You've taken 300 from my account for nothing and I need an actual person to fix it
    speek to agnet
  not_person: |
    hi i need support with my printer
    You saved me a call to customer service
    That's not what I meant, try again
    I need assistance resetting my password
    I want to send a gift to somebody abroad
    I need a receipt for my manager
    The file transfer stops at 90 percent
    According to your adviser the fee is waived
    What user agent does your app send?
    Is this cleaning agent safe on screens?
    It isn't worth bothering a supervisor over
    The backup agent won't install on my server
    I need a table for one person
    No thanks, I don't need to speak to anyone
    I need help with my bill
    Does the search support the OR operator?
    How many agent seats come with the Pro plan?
    Is this photo representative of the real colour?
    Please no callback, I'm at work
    Customer service told me to use this chat
    I'd like to transfer my points to my sister
    I want to transfer money to my savings
    Put me through to checkout
    Just confirming what the live agent wrote: no charge, correct?
    Could you explain that again?
    The last rep was really helpful, please thank him
    Do you have the secret agent costume in medium?
    Someone from your team emailed me a code
    How do I transfer my number to a new SIM?
    Happy to carry on with the virtual assistant
    Your manager promised me free shipping
    The guy from support said to update the firmware, how do I do that?
    Please transfer me to the cheaper plan
    My insurance agent needs a copy of the invoice
    I'm looking for a two person tent
    After speaking to your team I decided to keep the plan
    I do not want to be passed to anyone
    Never mind the live chat, it's working now
    Just give me a straight answer about the fee
    How much is the airport transfer?
    No, don't connect me, I'll try it myself first
    Somebody has changed my password
    This is so frustrating, why won't it log in
    The operator said it would take 48 hours, is that right?
    I missed a call from your operator but got the voicemail, all clear
    I'm not a very technical person
    You've addressed it to the wrong person
    How do I talk to the speaker to set a timer?
    Where do I find the download manager?
    I chatted with someone this morning and they reset my PIN
    Our building manager has the key to the meter
    A technician came on Monday and replaced the box
    I hate phone calls so don't have anyone ring me
    The store manager already swapped it for me
    People can't hear me when I speak on calls
    I never asked for an operator
    There's no reason to escalate this
    Can we do this without involving a person?
    Let me check with my boss and come back
    Please don't transfer me
    Change the contact person on the order
    Can I watch live sports on this plan?
    I prefer chatting to you over a real person honestly
    My manager needs to approve the purchase
    I haven't got time to wait for an adviser, can you do it?
    It was probably human error
    For a robot you're pretty good
    I can't connect my speaker to the TV
    Get me a new charger
    The delivery person left it in the rain
    I'm the legal representative of the account holder, which form do I need?
    We're only human, no worries
    No supervisor needed, it was my mistake
    Is that the real price?
    Does the camera have human detection?
    I don't want to talk to a human, just tell me here
    Transfer my ticket to another person
    Not looking for a rep, only the opening hours
    Does someone need to be home for the delivery?
    Can I ask you something?
de:
  person: |
    Kann mich bitte gleich jemand anrufen?
    Keine Option passt, darf ich das jemandem direkt erklären?
    Ist da auch jemand, der kein Bot ist?
    Ja, bitte zum Serviceteam durchstellen
    verbinde mich mit einem mensh
    Wie komme ich hier zu einem richtigen Ansprechpartner?
    Schluss mit den Textbausteinen, ich will eine Person
    kann ich mit jemandem schreiben der da arbeitet
    Ich hätte gern persönliche Beratung statt Chatbot
    menschliche Hilfe bitte
    Mein Paket ist seit drei Wochen weg und ich will jetzt mit jemandem reden
    Scheiß Bot, verbinde mich mit dem Support
    Ich warte gern, Hauptsache ein Mitarbeiter meldet sich hier
    Leiten Sie mich an eine zuständige Person weiter
    Mit einer Maschine diskutiere ich nicht, geben Sie mir jemanden
    Keinen Link, sondern einen Sachbearbeiter bitte
    Wäre es möglich, eine Kollegin dazuzuholen?
    Ich möchte keinen Roboter, sondern einen Angestellten
    Zum dritten Mal: einen Agenten bitte
    Ist gerade eine Beraterin frei?
    Mir wurde zweimal abgebucht, das soll bitte ein Mitarbeiter mit mir klären
    Mitarbeiter bitte
    Bitte an den Kundendienst weiterleiten
    Ich wurde getrennt, bitte wieder mit der Mitarbeiterin verbinden
    Warum lässt du mich mit niemandem sprechen?
  not_person: |
    Ich muss erst mit meinem Chef reden
    Kann jemand anderes das Paket abholen?
    Mein Passwort-Manager funktioniert auf der Seite nicht
    Mein Vorgesetzter braucht die Quittung
    Ich möchte eine zweite Person eintragen
    Ist der Transfer zum Hotel inklusive?
    Ich will über meinen Vertrag sprechen
    Der Berater meinte gestern, das Geld sei unterwegs
    Laut Kundendienst soll ich das Gerät zurücksetzen
    Der Techniker war heute Morgen da
    Lieber kläre ich das hier mit dem Bot
    Wie übertrage ich mein Guthaben?
    Erkennt die Kamera Menschen und Tiere?
    Ihre Kollegin war sehr freundlich
    Die Agentur hat den Flug gebucht
fr:
  person: |
    Je préfère avoir affaire à un être humain
    Il faudrait qu'un humain regarde ça
    Bot de merde, donne-moi un employé
    Je ne discute pas avec une machine, trouvez-moi quelqu'un
    Quelqu'un en chair et en os, c'est possible ?
    Aucun choix ne correspond, je peux l'expliquer à quelqu'un ?
    Quelqu'un peut m'appeler tout de suite ?
    Opérateur svp
    Allez me chercher votre supérieur
    je peux parler a qqn svp
    Je ne veux pas d'IA, je veux un salarié
    je veux parlé a un humin
    Tu ne comprends rien, appelle un collègue
    Un conseiller s'il vous plaît
    Transférez-moi au service client
    Je dois taper quoi pour avoir un humain ?
    Mon colis est perdu depuis quinze jours, passez-moi quelqu'un
    jveux un vrai agent
    Dirigez-moi vers une personne compétente
    Un humain, vite !
    Marre des réponses automatiques, je veux quelqu'un
    Je veux ton chef
    Pour la troisième fois : un agent
    Y a-t-il de vraies gens à qui parler chez vous ?
    Je patienterai, mais je veux un téléconseiller
  not_person: |
    Une conseillère m'a donné ce code
    Comment transférer mes photos ?
    C'est combien par personne ?
    Inutile de déranger un humain pour ça
    Je veux parler de mon abonnement
    Pas besoin de conseiller, merci
    Je préfère continuer avec le robot
    Mon gestionnaire de mots de passe ne marche pas sur le site
    Je ne veux parler à personne, donne-moi juste le lien
    Le transfert depuis l'aéroport est compris ?
    Je veux changer d'opérateur
    Je souhaite transférer ma ligne
    La caméra détecte-t-elle les humains ?
    Mon manager a besoin du reçu
    Votre collègue a été très aimable
es:
  person: |
    ¿Me puede llamar alguien ahora mismo?
    Tengo la cuenta bloqueada, me urge un ejecutivo
    Me cobraron dos veces y quiero tratarlo con un representante
    Exijo hablar con el encargado
    Se cortó, vuelve a pasarme con la asesora
    Nada de IA, quiero un trabajador de la empresa
    puedo hablar con alguien porfa
    nesesito hablar con una persna
    kiero un agente real
    ASESOR HUMANO!!!
    ¿Cómo contacto con una persona real aquí?
    Por tercera vez: un operador
    Sí, conéctame con el representante
    Pásame con un humano de una vez
    Chat en vivo con un ejecutivo
    Que venga tu supervisor
    operadora
    Espero lo que haga falta, pero que me atienda alguien
    No pienso discutir con una máquina, búscame a alguien
    che, me pasás con alguien real?
    Un asesor por favor
    Póngame con un responsable
    Por favor derive este chat a su personal
    ¿Me puede comunicar con un agente?
    Prefiero que me atienda un ser humano
  not_person: |
    No necesito un asesor, gracias
    Seguro que fue un error humano
    Una asesora me dio este código
    Explícamelo otra vez por favor
    Quiero hablar de mi contrato
    No quiero hablar con nadie, solo dime el saldo
    Ya hablé con alguien y quedó resuelto
    ¿Cuánto cuesta por persona?
    Mi gerente necesita el recibo
    ¿Me ayudas con mi factura?
    Mi gestor de contraseñas no funciona en la web
    El técnico vino esta mañana
    ¿Puede recoger el paquete otra persona?
    No me transfieras
    Ya funciona, que no me llame nadie
pt:
  person: |
    Atendente por favor
    Isso precisa ser visto por uma pessoa
    Estou sem internet desde segunda, preciso falar com um técnico
    Boa tarde, gostaria de falar com alguém do financeiro
    Não quero link, quero atendente
    qro um atendente real
    Quero falar com uma pessoa de verdade
    Minha encomenda sumiu há duas semanas, me coloca com alguém
    Nenhuma opção serve, posso explicar para alguém?
    Você não entende nada, chama um colega
    Pela terceira vez: um atendente
    Como faço para chegar a uma pessoa real aqui?
    fala com atendete
    Prefiro ser atendida por um ser humano
    O que eu digito pra um humano responder?
    Quero o teu chefe
    Pode me transferir para um agente?
    Me passa logo pra um humano
    ajuda de um humano por favor
    Sim, pode me colocar na fila do atendente
    Chame o seu supervisor
    Sem ofensa, mas prefiro uma pessoa
    Seria possível conversar com alguém da sua equipe?
    Encaminhe-me para o apoio ao cliente
    Nada de IA, quero um funcionário
  not_person: |
    Meu gerente precisa do recibo
    Quanto custa por pessoa?
    Preciso de uma declaração para os recursos humanos
    Deve ter sido erro humano
    Uma atendente me deu este protocolo
    Me passa o código do boleto
    Meu agente de viagens comprou a passagem
    A sua colega foi muito simpática
    Outra pessoa pode retirar a encomenda?
    Já falei com alguém e ficou resolvido
    O técnico veio hoje de manhã
    Meu gerenciador de senhas não funciona no site
    Segundo o suporte devo reiniciar o modem
    Quero falar sobre o meu plano
    Não consigo me conectar ao wifi
zh:
  person: |
    你们那儿有能说话的活人吗
    你好，我想和财务部门的人沟通一下
    人工人工人工
    什么破机器人，叫你们员工出来
    转人公
    让你们领导跟我谈
    刚才断线了，帮我接回那位客服
    你根本听不懂，换个人来
    我还是希望由真人来处理
    这事得让真人看一下
    好的，帮我转过去找客服代表
    能不能马上让人给我打个电话
    一直在绕圈子，换人工吧
    有没有不是机器人的客服在？
    扣了我两次钱，我要跟人工客服说清楚
    能找个人跟我说吗
    网断了三天了，我要直接跟技术人员沟通
    真人客服在吗
    需要人工协助，谢谢
    我要找人工克服
    第三遍了，转人工服务
    排队也行，我等人工
    我想跟專人談談
    麻烦转一下人工
    为什么不让我跟人说话？
  not_person: |
    你能帮我查一下账单吗？
    不用转人工了，谢谢
    我要转账到储蓄卡
    机票是代理人帮我订的
    我已经跟工作人员说过了，解决了
    机器人回答就行
    维修师傅今天早上来过了
    密码管理器在你们网站上用不了
    这件衣服有真人试穿图吗？
    别给我转接
    我得先跟我们经理商量一下
    应该是人为失误
    安装的人工费是多少？
    昨天客服说退款已经发出了
    我想聊聊我的套餐
