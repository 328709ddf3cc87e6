# Model-written phrases, one a line.
person: |
  atendente
  humano por favor
  operador!!
  pessoa de verdade
  SUPERVISOR AGORA
  apoio ao cliente
  chat ao vivo
  me liguem
  atendimento humano
  atendete pfv
  Quero falar com uma pessoa
  Me passa pra uma atendente
  Pode passar-me a um operador, se faz favor?
  Me transfere, por favor
  Não preciso de robô, preciso de um humano
  Não quero um link, quero um atendente
  Não quero falar com uma máquina
  Por que não consigo falar com ninguém?
  Porque é que não me transferes de uma vez?
  Tem alguém aí que não seja um programa?
  Quem manda aqui? Chama essa pessoa
  Alguém me pode ligar?
  Solicito retorno por telefone ainda hoje
  Alguém de carne e osso, por favor
  alguém que respire, pode ser?
  Chama o seu chefe
  Exijo falar com o gerente
  Escalem o meu caso para a coordenação
  Um colega seu pode assumir?
  Teria a gentileza de me encaminhar a um consultor?
  Agradecia que me pusessem em contacto com um membro da equipa.
  Como eu pulo esse robô?
  O que eu digito pra um humano responder?
  Chega de resposta automática, quero um funcionário
  nada de chatbot
  Robô não, humano sim
  Aguardo o próximo agente disponível
  Me coloca na fila do atendimento
  Passe-me à faturação
  Quero falar com a ouvidoria
  Um técnico pode entrar neste chat?
  Isto devia ser visto por uma pessoa
  A encomenda está parada há dez dias e quero falar com alguém sobre isso
  Cobraram duas vezes. Atendente, por favor.
  Estamos no hotel e a reserva sumiu, preciso que alguém me atenda já
  A fatura está errada, posso revê-la com uma pessoa a sério?
  Conta bloqueada e o email não chega, me transfere pro suporte
  Ontem falei com a Joana e queria falar com ela de novo
  A conversa com o agente caiu, me conecta outra vez
  Mudei de ideia, prefiro um humano
  sim, pode transferir
  Não, obrigada, antes uma pessoa
  Não saio daqui sem falar com o responsável
  Para de adivinhar e me encaminha
  Não precisa pedir desculpa, só chama alguém
  Sem atendente isso não se resolve
  Não podem dar-me um toque para o telemóvel?
  mano me passa pra gente de verdade
  qro falar c alguem
  kd o atendente
  presiso fala com uma pesoa
  ó pá, arranja-me alguém com quem falar
  um humano, porra
  Robô inútil. Operadora humana.
  Pela terceira vez: um atendente
  Onde está o assistente humano que pedi?
  Ou falo com o seu superior ou cancelo
  Sem ofensa, mas prefiro lidar com gente
  Obrigado, mas ainda quero ver isso com o pessoal de vocês
  Como chego a um ser humano nessa empresa?
  Para que número ligo para ser atendido por uma pessoa?
  Entrega a conversa a um colaborador
  Um especialista pode participar?
  Preciso de alguém com poder de decisão
  Quero alguém acima de você
  A diretora está? Quero dar-lhe uma palavra
  Com quem mais posso falar?
  Outra pessoa, não a IA
  Se você é robô, me arruma um humano
  Meu problema não está no menu, atendente
  Que alguém me contacte pessoalmente
  Espero a ligação de um gestor em uma hora
  Gostaria de conversar com um representante
  falar com o SAC
  Tenho 80 anos e não percebo disto, posso falar com uma senhora ou um senhor?
  Só trato disso com um funcionário
  Não me importava de falar com um operador
  Não há mesmo ninguém com quem falar?
  Você ainda não me transferiu
  necessito de intervenção humana
  Sair do assistente virtual e falar com a equipe
  Email não, quero uma chamada
  Você não, um atendente
  Preciso sim de um humano
  Uma pessoa real pode me ajudar com o pedido?
  Meu voo sai em duas horas e o nome está errado, rápido, alguém da companhia
  Já reiniciei tudo e li o guia duas vezes, por isso agora gostava mesmo de conversar com um dos vossos técnicos
  É sobre a conta do meu falecido pai e prefiro tratar com uma pessoa
  liga-me à central, por favor
  Quero ser atendida por gente
  Diz ao teu supervisor que quero falar com ele
  Recuso-me a discutir com um software
  humano humano HUMANO
  Me passa pro setor de cancelamento
  Antes de renovar quero negociar com um vendedor
  boa noite, ainda tem algum analista online? preciso de um
  Não me manda pra página de ajuda, me manda pra alguém
  Quero o meu gestor de conta agora
  Sobe isso pro segundo nível
  Não encerra, ainda quero o atendente
  Uma operadora, por favor
  gerente!
  um funcionário pfv
  um consultor de verdade
  agente humano
  suporte humano
  o responsável, rápido
  representante
  serviço ao cliente por favor
  alguém, por favor
  um analista agora
  com um atendente
  solicito ligação
  atendente ao vivo
  qualquer humano
  Preciso de um atendente
  Preciso de uma pessoa real
  Preciso falar com um operador
  Necessito de um supervisor
  Quero falar com o apoio ao cliente
  Quero falar com o responsável
  Quero ser transferido
  Desejo ser encaminhada a alguém
  Quero que me liguem
  Peço uma chamada de um agente
  Tenho de falar com alguém
  Queria conversar com um funcionário
  Tô precisando de um consultor
  Faço questão de um humano
  Exijo um encarregado
  Gostava de falar com o diretor
  Quero teclar com um agente
  Pretendo contactar uma assistente humana
  Preciso urgente de um representante
  Quero ser atendido por um ser humano
  Me passa pra um agente
  Passe-me ao serviço de clientes
  Passe-me à sua chefe
  Me transfere pra um humano
  Transfira-me para o supervisor
  Me conecta com um operador
  Ligue-me a uma pessoa real
  Me põe pra falar com alguém
  Ponha-me em contacto com um funcionário
  Chama um atendente
  Chame o seu gerente
  Liguem pro meu celular
  Me encaminha pro suporte técnico
  Que venha um responsável
  Coloca um humano na conversa
  Me dá um agente
  Deixa eu falar com alguém
  Muda pra um atendente
  Arranje-me um representante
  Manda um colega pra este chat
  Me direciona pra uma pessoa competente
  Avisa um agente que estou esperando
  Posso falar com um funcionário?
  Me passa um operador?
  Dá pra contatar o supervisor?
  Uma consultora poderia me ligar?
  Você poderia me transferir?
  Importa-se de me passar a alguém?
  Seria possível conversar com um humano?
  Tem algum agente disponível?
  Algum atendente tem um minuto pra mim?
  Há alguém do apoio ao cliente com quem falar?
  Dá pra fazer isso com um atendente?
  Tem como falar com alguém por telefone?
  Seria bom um funcionário assumir
  Acho melhor falar com um consultor
  Ficaria mais tranquila com uma pessoa real
  Agradecia um telefonema vosso
  Se não for incômodo, um humano
  Acho que preciso de um operador
  Como faço pra falar com um agente?
  Onde posso escrever a uma pessoa de verdade?
  Um humano pode me explicar isso?
  Ficaria grato se me passasse ao responsável
  Já é hora de entrar um atendente
  Isso é caso pro seu supervisor, chama ele
  Um agente ajudaria agora
  Aqui é preciso um humano
  Favor transferir para um analista
  Quem me dera falar com alguém
  Por gentileza, um atendente
  Queria que uma pessoa me atendesse, se der
  Não posso simplesmente falar com um funcionário?
  Não tem nenhum humano aqui?
  Nenhum atendente está livre?
  Não dá pra me passar pra um agente?
  Por que ninguém me liga? Estou esperando
  Não consigo falar com um consultor, me ajuda
  Não quero nada além de um operador
  Não falo senão com um humano
  Amanhã não, um atendente agora
  Nada de formulário, uma pessoa
  Chega de FAQ, me transfere
  Não preciso de tutorial e sim de um agente
  Não quero cupom, quero o gerente
  Não escrevam, liguem-me
  Sem um humano eu não avanço
  Não posso esperar mais, me passa pra alguém
  Não cancela, continuo à espera do agente
  Esquece o link, chama um atendente
  Não esquece de me passar pro operador
  Não resolveu, um funcionário por favor
  Não, quero o SAC
  Não digo mais nada até vir um humano
  Ninguém pode me atender?
  O agente não, o superior dele
  Tanto faz quem, mas uma pessoa
  Só um atendente resolve isso, chama um
  Não haverá por aí um operador?
  O agente disse segunda e nada, me passa pra ele
  A consultora prometeu ligar, quero falar com ela já
  Falei com alguém ontem e preciso dele outra vez
  O operador desligou, outro por favor
  O seu colega enganou-se, passe-me ao chefe
  O SAC mandou eu voltar aqui, me transfere
  Me transferiram e caiu, transfere de novo
  O técnico veio mas preciso de um atendente
  Antes não queria um humano, agora quero
  Perdi a vossa chamada, voltem a ligar
  A atendente foi ótima, posso falar com ela de novo?
  Na loja mandaram pedir um agente, então estou pedindo
  O supervisor autorizou, chama ele aí
  Mandei três emails, agora quero alguém
  A minha agência não responde, preciso de um funcionário vosso
  Valeu pela informação, agora um agente
  O robô não basta, um atendente
  Prefiro falar com um humano do que com você
  Antes um operador que um chatbot
  Não trato disso com uma IA
  Desliga o bot e chama alguém
  Você não pode ajudar, um funcionário pode
  Cansei de robô, quero gente
  Não quero mais escrever pra uma gravação
  Um humano em vez da máquina
  Atendente virtual não, um real
  Não me percebes, passa-me a alguém
  Quero resposta de um ser humano
  Não confio em bot, uma consultora
  Dá o lugar a um agente
  A transferência não caiu, preciso de um atendente
  O wifi não conecta, me conecta com um técnico
  Veio o produto errado, quero falar com alguém
  O multibanco engoliu o cartão, um agente já
  Cobram algo que paguei, passe-me a um gestor
  Voo cancelado, operador por favor
  Sem sinal desde terça, me liguem logo
  Falta o meu estorno, quero que um humano confira
  Quero cancelar com um atendente
  Esse preço é um abuso, quero o gerente
  Invadiram a minha conta, rápido uma pessoa real
  Avariou outra vez, transfira-me para as reclamações
  O transfer não veio, ponham alguém ao telefone
  Para a devolução queria um funcionário
  O app fecha sozinho, um colega pode assumir?
  Faz uma hora que espero um agente, cadê?
  falar com atendente
  me passa p um funcionario
  quero falar com alguem
  me transfere pro responsavel
  me liga pfvr
  qero um umano
  falar c operador
  presiso de atendente
  tem algm ai pra falar cmg
  vc pode chamar uma pessoa
  encaminha p atendimento
  servico ao cliente pf
  oi atendente por favor
  contatar agente
  conversar com humano
  eu querer falar chefe
  uma pessoa d vdd
  alguem me liga ai
  atendimento com pessoa
  nao quero robo quero gente
  Passa-me lá a um operador
  Moço, chama alguém aí
  Ligue-me ao apoio técnico
  Traz alguém que entenda
  Afinal aceito a chamada
  Sim, com um atendente
not_person: |
  Não preciso de um humano
  Não precisa me transferir
  Não me passe a ninguém
  Tá bom assim, sem atendente
  Não preciso de humano, o robô chega
  Não quero um atendente, quero um link
  Humano não, robô sim
  Não quero falar com ninguém
  Não me liguem
  sem ligação, obrigado
  Não é necessário escalar
  Não incomodes o teu chefe com isto
  Dá pra fazer sem falar com atendente?
  Esquece o agente, já funciona
  Nunca pedi um operador
  Cancela o encaminhamento, já resolvi
  Prefiro continuar contigo
  n precisa de atendente so meu saldo
  O atendente disse segunda-feira
  Ontem falei com alguém e já tinha sido enviado
  A sua colega deu-me este protocolo
  O supervisor já aprovou o reembolso
  Segundo o apoio ao cliente não tem custos
  Me transferiram semana passada e ficou resolvido
  Alguém de vocês ligou pra confirmar o horário
  Na sexta mudei a morada pelo chat ao vivo
  O técnico veio e trocou o roteador
  Deve ter sido erro humano
  Qual é a política de recursos humanos?
  É próprio para consumo humano?
  O captcha pede pra provar que sou humano
  Foi o meu agente de viagens que reservou
  O agente imobiliário pede um comprovativo
  Que agente de limpeza serve para mármore?
  Quero mudar de operadora e manter o número
  O operador turístico tem seguro?
  Meu gerenciador de senhas não preenche nada
  Sou gerente de projeto e preciso de permissões
  A minha chefe precisa do recibo
  Primeiro tenho de falar com o meu marido
  Quero transferir dinheiro
  passar meus dados pro celular novo
  O transfer do aeroporto está incluído?
  conectar minha impressora
  Liga-me ao wifi
  Por que não consigo me conectar?
  Me passa o link do boleto
  Me passa pro plano mais barato
  Põe-me na lista de espera
  Uma reserva para uma pessoa
  Quanto é por pessoa?
  Posso pagar pessoalmente?
  Quero adicionar outra pessoa
  Não tinha ninguém quando o entregador veio
  Alguém roubou o meu cartão
  Precisa ter alguém em casa?
  Procuro uma prenda para alguém
  Chama um táxi pra mim
  Pode me chamar de Bia
  As minhas chamadas caem
  A televisão não liga
  Quero falar sobre a minha fatura
  Você fala francês?
  Podemos conversar sobre preços?
  Tem música ao vivo?
  É couro de verdade?
  Onde vejo o meu número de cliente?
  Procuro um suporte para a TV
  O que é a taxa de serviço?
  Há desconto para funcionários?
  Quero cadastrar um colaborador na conta
  O meu colega não consegue entrar
  Quero um empréstimo pessoal
  Qual é o telefone do restaurante?
  Encontra um médico aqui perto
  Preciso de um canalizador
  Me indica um advogado?
  É preciso um especialista para instalar?
  Me ajuda com o meu pedido?
  Preciso de ajuda
  ajuda pfv
  Tenho uma dúvida
  Que tamanho me aconselhas?
  segunda via!!
  Exijo o estorno
  A vossa operadora foi impecável
  Parabéns a toda a equipe
  Agradeça ao atendente de hoje cedo
  Quase pareces uma pessoa real
  Valeu pelo papo
  Não quero esta máquina, vou devolver
  Quero um robô aspirador
  Não quero renovação automática
  Por que não ouço ninguém nas videochamadas?
  Quem é responsável por pagar a alfândega?
  Estão contratando atendentes?
  o atendete falou q era gratis
  Não será preciso um consultor.
  Não chama ninguém, a gente resolve aqui
  Cliquei em atendente sem querer
  Ninguém precisa de me contactar
  Não me importo de falar com uma máquina
  Sou o representante legal do titular
  Como coloco um chat ao vivo no meu site?
  Outra pessoa pode conduzir o carro?
  Ainda bem que não tive de telefonar
  Em maio tratei da mudança com uma consultora e só quero confirmar a data de ativação
  Não quero ser transferida, só me diz o preço
  Quero meu extrato agora
  Me tira da fila, não preciso mais do atendente
  Não preciso de atendente
  Não preciso de uma pessoa real
  Não preciso falar com um operador
  Não necessito de supervisor
  Não quero falar com o apoio ao cliente
  Não quero falar com o responsável
  Não quero ser transferido
  Não desejo ser encaminhada a ninguém
  Não quero que me liguem
  Não peço chamada nenhuma
  Não tenho de falar com ninguém
  Não queria conversar com um funcionário
  Não tô precisando de consultor
  Não faço questão de um humano
  Não estou a pedir o encarregado
  Não me passa pra um agente
  Não me transfere pra um humano
  Não me conecte com um operador
  Não me ponha em contacto com ninguém
  Não chama atendente
  Não chame o seu gerente
  Não me encaminha pro suporte
  Que não venha responsável nenhum
  Não coloca humano na conversa
  Nada de atendentes
  Operador não, por favor
  Um funcionário? Não, obrigado
  Um humano não é necessário
  Um consultor seria exagero
  Dispenso o agente
  Me poupa do SAC
  Transferir é desnecessário
  Escusas de chamar o supervisor
  Não me apetece falar com alguém
  Falar com humano não me interessa
  Ninguém tem que assumir
  Precisa de atendente não
  Evita me transferir
  Dispenso atendimento humano
  De jeito nenhum quero um agente
  Isso não é caso pro gerente
  Eu nem queria um funcionário
  Recuso-me a receber chamadas
  Quero atendente não
  Já não preciso do agente
  Deixa pra lá o atendente
  Afinal sem humano, já achei
  Cancelem a ligação
  Tira-me da fila de espera
  Retiro o pedido de falar com o gerente
  Queria falar com alguém mas já funciona
  Diz à consultora que já não é preciso
  Espera, não transfere
  Não precisa mais do operador
  Resolvi sozinho, ninguém precisa ligar
  Achei que precisava de um humano, mas não
  Apaga o meu pedido ao apoio ao cliente
  O teu colega já não tem de entrar
  A encomenda chegou, dispenso o consultor
  Antes queria um humano, agora não
  nao quero mais operador
  n precisa chamar ninguem
  nao me transfere pfv
  desisti do atendente, ja deu certo
  O robô já me basta
  Prefiro falar com você do que com um humano
  Antes um chatbot que um operador
  A máquina em vez de um humano está ótimo
  Você pode ajudar, sem funcionário
  Fico com o assistente virtual
  Prefiro fazer sozinha do que com um atendente
  Posso cancelar sem telefonar?
  Quero resolver sem agente
  Uma resposta automática serve
  Pessoa não, só o formulário
  Não preciso de agente e sim de um tutorial
  Não liguem, escrevam
  És mais rápido que um operador
  Explica você, não o SAC
  Voltar pro robô, por favor
  Quero evitar falar com atendente
  O agente disse que levaria três dias
  A consultora me prometeu um crédito
  Um funcionário redefiniu a minha senha
  O operador anotou os meus dados
  Já falei com um humano
  Liguei pro SAC ontem
  Uma pessoa real me confirmou
  O supervisor retornou a ligação
  Me passaram pro suporte e consertaram
  Encaminharam-me a um agente que resolveu tudo
  Um vendedor me indicou este modelo
  Alguém me disse que o frete era grátis
  O gestor queria uma foto, aqui está
  Na central mandaram reiniciar
  Conforme combinei com o gerente, segue o recibo
  O responsável encerrou o caso
  É verdade o que o atendente falou?
  O agente prometeu um cupom, onde vejo?
  O email chegou depois de falar com o funcionário
  A minha mulher conversou com um representante
  A moça do telefone falou vinte reais
  O apoio ao cliente enviou-me uma etiqueta
  Conversei com um agente na segunda
  Seu colega me fez reinstalar o app
  Um humano já analisou o meu pedido
  O estafeta ligou, vem mais tarde
  A atendente anotou meu sobrenome errado
  Fui atendido por um analista e ficou agendado
  Obrigado ao agente
  O operador teve muita paciência
  O vosso apoio ao cliente é excelente
  Um abraço pra supervisora
  Nota dez pro atendente
  Foi bom falar com um humano
  Obrigada por me ligarem
  Valeu por me transferir ontem, resolveu
  Os funcionários são muito simpáticos
  Onde avalio a atendente?
  O gerente conduziu muito bem
  O teu colega ajudou-me imenso
  Trabalho com atendimento ao cliente
  Eu também sou consultor
  Sou funcionário público, que plano serve?
  Preciso de uma declaração pro meu supervisor
  Tenho que falar com o meu chefe
  Falo com o meu banco e volto
  Amanhã ligo ao senhorio
  Quero tirar um funcionário da licença
  Preciso de acessos para dez colaboradores
  Posso atribuir um perfil a um agente?
  Como instalo o agente de backup?
  O meu agente de seguros tem a apólice
  Que operador uso na fórmula?
  O gestor de tarefas bloqueia
  Procuro um atlas do corpo humano
  É tóxico para humanos?
  Quero uma peruca de cabelo humano
  Qual é a operadora do cartão?
  Preciso de passagem para uma pessoa
  Quero mesa para quatro pessoas
  Posso trocar a pessoa segurada?
  É uma pessoa real na foto?
  Quero alterar os meus dados pessoais
  Posso passar meu ingresso pra alguém?
  Alguém pode levantar a encomenda por mim?
  Alguém entrou na minha conta
  Quero mandar um pix pra alguém
  Quero convidar alguém
  Quantos funcionários vocês têm?
  Preciso fazer uma transferência
  Quero transferir a minha linha
  Me transfere o saldo pra poupança
  Conecta a minha conta ao PayPal
  Me conecta na VPN
  Quero ligar os auscultadores
  Posso conectar o relógio com o celular?
  Quero comunicar uma mudança de morada
  Posso passar na loja?
  Encaminhem o pacote pra agência
  Sou redirecionado para a página inicial
  Como ativo o reencaminhamento de chamadas?
  Não consigo ligar pra ninguém, o chip falhou
  Posso ligar do estrangeiro?
  Chamo-me André
  Me coloca um lembrete de pagamento
  Preciso de uma ligação de gás
  Posso falar com a caixa de som?
  Fala comigo em português
  Queria conversar sobre a entrega
  Me fala da garantia
  Me dá o código de rastreio
  Me encaminha a nota fiscal
  Me leva pro carrinho
  Muda-me para o pagamento anual
  Vocês atendem o meu bairro?
  Quero o quarto superior
  Quero conta de pessoa jurídica
  Quando acaba o suporte desta versão?
  O meu consultor fiscal pede o informe
  A gente quer trocar o sofá
  Quero cancelar o meu pedido
  Quero mudar de tarifário
  Quero excluir minha conta
  Quero um cartão novo
  Quero saber o status
  Quero trocar por outro
  Quero logo a minha encomenda
  Quero uma resposta sobre a garantia
  Não quero propaganda
  Não quero mais pagar
  Quero contestar uma cobrança
  Quero mais gigas
  Queria alterar o endereço
  Queria remarcar o voo
  Quero participar um sinistro
  Gostaria de parcelar
  Gostava de um quarto individual
  Desejo pausar a assinatura
  Quero dar a leitura do contador
  Queria usar um vale
  Pretendo anular o registo
  Queria uma cópia, por favor
  Quero pedir o mesmo de novo
  Preciso de uma etiqueta de devolução
  Preciso de uma senha nova
  Preciso urgente da fatura
  Preciso de uma bateria extra
  Preciso de um tamanho maior
  Preciso do meu PIN
  Preciso de uma data de entrega
  Preciso de ajuda pra entrar
  Preciso de uma solução de verdade
  Não preciso do seguro
  Preciso disso até sexta
  Necessito de um comprovante
  Preciso de uma confirmação
  Tenho de mudar o IBAN
  Tenho que bloquear o cartão
  Queria lugar na janela
  Gostaria de um orçamento
  Exijo uma indemnização
  Faço questão da troca
  Posso pagar em dinheiro?
  Posso sair do quarto mais tarde?
  Posso levar meu cachorro?
  Posso mudar a cor?
  Posso aumentar o limite?
  Podem fazer um desconto?
  Dá pra pagar no débito?
  Não posso simplesmente cancelar online?
  Posso incluir uma mala?
  Posso manter o número?
  Poderia ter mais prazo?
  Posso abrir a embalagem?
  Pode reenviar o código?
  Favor verificar a cobrança
  Seria possível entregar no sábado?
  Por que não consigo comprar nada?
  Não tem outra forma de pagamento?
  Como chego às definições?
  Me manda o contrato
  Deixa eu mudar a data
  reembolso por favor
  cartão de substituição já
  rastrear encomenda
  qro minha devolucao
  presiso de outro modem
  posso devolver amanha
  quero por credito pfv
  Sim, pode cancelar
  Não vá buscar o coordenador
  Um gestor não tem de se meter
  Não quero o diretor de todo
  Não repassa a conversa
  Não escalem nada
  Não espero agente nenhum, continua você
  O chat ao vivo não me faz falta
  Não é precisa intervenção humana
  Dá pra ir sem representante
  Já não preciso do técnico
  Não, não transfira
  Já não tenho de falar com nenhum
  Esqueçam o telefonema
  Não tem que ser pessoa de verdade
  Humano ou robô, tanto faz
  Me viro sem ouvidoria
  A diretora fez a troca
  O especialista não achou defeito
  O meu gestor enviou o contrato
  O financeiro já me respondeu
  O responsável pediu desculpa
  Ontem consegui falar com um atendente
  A ligação veio na hora
  Alguém da equipa desbloqueou
  O representante me deu este código
  Pedi um humano e fui atendido
  Os meus parabéns ao analista
  O pessoal do hotel foi um amor
  Só queria agradecer ao SAC
  Obrigado, alguém já tratou disso
  Preciso de uma carta para os recursos humanos
  Quero uma tenda de uma pessoa
  Quero renovar meu crachá de funcionário
  Quero transferir o meu domínio
  Põe-me as duas encomendas juntas
  Procuro a central de downloads
  O meu superior paga a viagem
  Chamo a API e não responde
  Falo em nome da minha mãe
frustration: |
  Isso é ridículo
  inútil
  porra
  que merda
  aff que saco
  Que vergonha de empresa!
  Desisto
  Você não entende nada
  Tu lês o que eu escrevo?
  NÃO FOI ISSO QUE EU PERGUNTEI
  Errado de novo!
  Andamos às voltas sem sair do sítio
  robô burro
  Estão a gozar comigo?
  Não é possível tanta incompetência
  Já chega
  Tô de saco cheio
  Estás a tirar-me do sério
  Estou furiosa
  Que ótimo, mais uma resposta pronta
  Obrigado por nada
  Parabéns, quebrou de novo. Gênios.
  Só três semanas de atraso, que eficiência
  Que perda de tempo
  É como falar com uma parede
  péssimo atendimento
  Nunca mais compro com vocês
  É simplesmente inadmissível.
  Estou indignado com este descaso.
  Cadê a droga do meu dinheiro
  Cambada de aldrabões
  Poupa-me as desculpas
  Para de mandar o mesmo link
  É tão difícil assim??
  Todo mês vocês ferram a minha fatura
  Estragaram as nossas férias
  estou farto disto
  app lixo pqp
  Esquece, você não serve pra nada
  Nada útil, chega a dar dó
  Não, não está tudo bem, nem um pouco
  fogo, que porcaria
  Não aguento mais
  cala a boca
  um abisurdo isso
  O raio do site caiu OUTRA VEZ
  Eu pago vocês pra quê?
  Semanas me enrolando, é insuportável
  Acham que eu sou otário?
  A minha paciência acabou
  palhaçada 😡
  Convosco nunca funciona nada
  Faltei ao trabalho e ninguém apareceu, é uma falta de respeito
  só pode ser piada
  Vão pro inferno
  Isso é o cúmulo
  Inacreditável, que bagunça
  Estou a ponto de explodir
  Que bosta de serviço
  Vocês me tiram a paz
  Chega de desculpa esfarrapada
  Isto é uma roubalheira
  Você faz de propósito?
  Sempre a mesma ladainha
  Muito bem, agora sumiu tudo. Brilhante.
  Me sinto feito de trouxa
  Serviço de quinta categoria
  Que ódio
  Tá de brincadeira??
  Pelo amor de Deus, que desespero
  Que raio de treta é esta
  Estou pelos cabelos
  Que sacanagem
  Três horas jogadas fora
  Estão-se nas tintas para os clientes
  Não admito ser tratada assim
  POR QUE NADA FUNCIONA
  q raiva de vcs
  É de enlouquecer
  As tuas respostas são um insulto
  Me arrependo de cada centavo
  Bando de incompetentes
  Esse jogo de empurra me irrita
  Uau, errou de novo. Que talento.
  Tô puto com isso
calm: |
  Meu cartão não funciona
  A encomenda está atrasada
  Não consigo iniciar sessão
  Acho que cobraram duas vezes
  Uma caneca chegou partida
  Não deu certo, tem outra ideia?
  O reembolso ainda não caiu
  sem internet desde cedo
  Gostaria de cancelar
  Por que a fatura subiu?
  não
  Não, obrigada
  Não, a outra morada
  Não exatamente, eu quis dizer março
  Não percebi o passo dois, podes explicar?
  Esquece, já achei
  Que pena, mas tudo bem
  Não é o ideal, mas quinta serve
  Acontece
  Não faz mal, posso esperar
  Não estou bravo, só curioso
  Um pouco desiludida, mas compreendo
  MUITO OBRIGADO!!!
  FUNCIONOU!
  Nossa, que rapidez!
  Ótimo, era isso que eu queria
  brutal, adorei
  QUE HORAS VOCÊS ABREM
  nada mau
  Desculpa, pergunta boba
  Que burro que eu sou, estava no spam
  bom pra caralho, valeu
  Não tenho do que reclamar
  Sou péssima com tecnologia, vamos devagar
  Isso já me chega, obrigado
  O tempo está horrível, prefiro entrega
  Desculpe incomodar, tem em estoque?
  Nunca tive problemas convosco
  Vendem sacos do lixo?
  tudo certo 😊
  O mesmo erro de antes, código 502
  Opa, me enganei
  A culpa não é sua
  A caixa veio amassada mas o conteúdo está inteiro, era só pra avisar
  Obrigado por tudo
  Sem pressa, amanhã serve
  A página está meio lenta
  Falta uma peça na caixa
  Não era o tamanho certo
  Tento mais tarde
  Entendido, aguardo
  Estranho, ontem funcionava
  Que loucura, é muito prático!
  Ah tá, li errado
  O código expirou
  Não precisa se desculpar
  Continua sem rede, infelizmente
  Eu me viro assim
  PERFEITO, COMBINADO
  Não me incomoda nada
  A bateria dura pouco
  Hum, ainda não é isso
  Uau, já chegou
  Não é urgente
  Não encontro o botão
  Qualquer um se engana
  O valor parece incorreto
  Pronto, fica para sexta
  Tô louca pra estrear
  Não, isso não é preciso
  Ups, número errado
  Obrigado pela paciência
  À segunda tentativa deu
  Espero desde terça, há novidades?
  de boa sem problema
repeat: |
  Como eu disse, o endereço está errado
  Já te passei isso
  de novo: cadê meu pedido
  Não respondeu à minha pergunta
  Acabei de escrever isso
  Pela segunda vez, quero cancelar
  Repito: cobraram em dobro
  Conforme já referi, o contrato está em meu nome.
  tá escrito aí em cima
  Já me perguntaste isso
  A minha pergunta continua sem resposta
  Quantas vezes tenho que dizer
  Volto a pedir a fatura
  Veja a minha mensagem anterior
  ja expliquei 3 vezes
  Vou perguntar outra vez: é reembolsável?
  Eu falei que era o azul
  Segue novamente o número: 48213
  Já falámos disso
  Reitero que o código nunca chegou
