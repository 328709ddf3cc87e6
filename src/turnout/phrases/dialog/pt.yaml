# Model-written phrases, one a line.
follow_up: |
  sim
  Isso mesmo.
  Sim, os dados estão todos certos.
  claro
  não
  Ainda não.
  nao lembro
  Só um instante, vou procurar.
  Não, eu disse terça.
  Desculpe, dia 14 e não dia 4.
  Quase, afinal somos três.
  amanhã
  23 de maio
  Na próxima quinta seria melhor para mim.
  Do dia 6 ao dia 11.
  desde ontem à noite
  14h30
  Lá pelas sete e meia.
  Tenho de estar lá antes das cinco.
  duas noites
  200 reais
  Para dois adultos e uma criança.
  só eu
  Em nome de Beatriz Carvalho, por favor.
  em Curitiba
  De preferência no centro.
  De Lisboa para o Porto, na sexta.
  Rua das Acácias, 120, apto 31
  O número é 4471902.
  r.almeida@example.com
  azul
  tamanho M
  Algo mais em conta, se possível.
  tanto faz
  Não tenho preferência, pode escolher.
  a segunda opção
  Fico com o horário mais cedo.
  Que outras opções vocês têm?
  Está muito caro, não há nada mais barato?
  E na sexta?
  Pode ser uma hora mais tarde?
  qto fica
  Isso é por pessoa?
  Me passa o telefone e o endereço?
  Quanto tempo demora?
  As avaliações são boas?
  Pode dar-me o número de referência?
  ainda tá disponível?
  Obrigada, e onde fica exatamente?
  Sim, pode reservar.
  Então cancela, por favor.
  manda ver
  Reserve para quatro pessoas no sábado.
  Dá para passar para quarta?
  Pensando bem, um número maior.
  Por enquanto não, vou pensar.
  A essa hora não consigo.
  beleza
  Perfeito, assim está ótimo para mim.
  continua igual
  Pronto, e agora?
  ja tentei e nada
  Não encontro esse botão.
  Ainda não chegou nda.
  Agora está piscando em vermelho.
  No cartão.
  Qual é a diferença entre os dois?
  Bom, se não houver mesmo nada na segunda, vai ter que ser na terça.
  Posso alterar depois?
  Como assim?
thanks: |
  obrigado
  Muito obrigada pela ajuda!
  Era só isso.
  Não, obrigado, mais nada.
  tchau
  Até logo.
  valeu!
  Tenha um bom dia.
  Ficou tudo resolvido, agradeço a atenção.
  Obrigado mesmo assim.
  ok obg
  Não tenho mais dúvidas.
greeting: |
  oi
  Olá!
  Bom dia
  boa tarde, tudo bem?
  Olá, tenho uma dúvida.
  Pode me ajudar?
  tem alguém aí?
  oii preciso de ajuda
  Prezados,
  Boa noite, queria uma informação.
opener: |
  A minha encomenda devia ter chegado na segunda e nada.
  Quero abrir uma conta poupança.
  minha internet cai toda hora
  Procuro um voo para Recife em maio.
  Preciso marcar uma consulta com o dermatologista.
  Quantos dias de férias ainda tenho?
  A VPN não conecta.
  Como faço para renovar o passaporte?
  Quero comunicar a leitura do contador da luz.
  O aquecedor do meu apartamento parou de funcionar.
  Olá, bati o carro e preciso acionar o seguro.
  Posso trancar o plano da academia?
  Ainda há bilhetes para o concerto de sábado?
  Minha moto precisa de revisão.
  Como adiciono usuários à nossa assinatura?
  Ótimo, obrigado. Também preciso de um hotel.
  Outra pergunta: como tiro a segunda via do boleto?
  Não. Agora pode consultar o meu saldo?
  Ah, e quero devolver uns sapatos.
  Perfeito. Vou precisar ainda de um táxi para a rodoviária.
  Aproveitando, meu chip está bloqueado.
  Mais uma coisa, faltam as horas extras no meu holerite.
  aliás esqueci minha senha
  Obrigada! Consegue também um restaurante para o jantar?
  Deixa pra lá. Quero cancelar a assinatura do jornal.
  Está bem. A seguir, preciso de um comboio para Coimbra.
  Antes que eu esqueça, não recolheram o lixo na minha rua.
  Sim, também tenho de renovar uma receita médica.
  Mudando de assunto, quando vence a mensalidade da faculdade?
  Certo. Além disso, preciso vacinar meu cachorro.
off_topic: |
  Qual é a capital da Mongólia?
  Quem inventou o avião?
  Resolva 3x + 7 = 22.
  Faz a minha redação sobre Os Lusíadas.
  Existe livre-arbítrio?
  Será que vivemos numa simulação?
  Quem vai ganhar as eleições?
  Você é de esquerda ou de direita?
  Explica a regra do impedimento.
  pelé ou eusébio
  Pinguim tem joelho?
  Por que os gatos ronronam?
  O que há dentro de um buraco negro?
  pq o céu é azul
  Quantos anos tem o Roberto Carlos?
  A Capitu traiu ou não traiu?
  Como faço uma pipa de papel?
  Ensina-me a tricotar um cachecol.
  Imita uma galinha.
  Canta um fado para mim!
  meu gato acabou de pular no teclado
  O vizinho está outra vez a tocar trombone.
  que tédiooo
  Esta noite sonhei com vacas voadoras.
  asdfg çlkjh
  blim blom xablau
  Quer casar comigo?
  Você acredita em extraterrestres?
  O que rima com lâmpada?
  Estou discutindo com meu irmão se cereal com leite conta como sopa.
reply: |
  Qual dia fica melhor para você?
  E a que horas?
  Para quantas pessoas?
  Em que região devo procurar?
  Fica em nome de quem?
  Tem o número à mão?
  Então, terça às 15h, certo?
  Deseja que eu faça a reserva?
  Tenho às 9h, às 11h30 ou às 15h45.
  Encontrei três opções. Qual é o seu orçamento?
  O total é de R$ 148,00.
  O endereço é Avenida dos Ipês, 70.
  Pode ligar para o 5550-0177.
  O seu protocolo é QT48ZK.
  Demora cerca de 40 minutos.
  Não encontrei nada. Podemos tentar outra data?
  Um momento, vou verificar.
  Tente novamente e diga-me o que aparece.
  Prefere o padrão ou o premium?
  De onde para onde?
closing_reply: |
  Posso ajudar em mais alguma coisa?
  Algo mais?
  Pronto! A confirmação segue por e-mail.
  Está reservado. Tem mais alguma dúvida?
  De nada, foi um prazer!
  Já cancelei. Precisa de outra coisa?
  A alteração foi salva.
  Que bom que funcionou. Seria só isso?
  O seu pedido foi encaminhado. Tenha um ótimo dia!
  Entendido. O que mais posso fazer por você?
failed_reply: |
  Desculpe, não entendi.
  Pode dizer de outra forma?
  Infelizmente não consigo ajudar com isso.
  Não percebi bem o que quer dizer.
  Não tenho informações sobre esse assunto.
  Como?
  Peço desculpa, continuo sem entender.
  Não é possível atender essa solicitação por aqui.
# Requests for a person and frustrated remarks, which keep the route.
aside: |
  atendente
  chat ao vivo
  Pode passar-me a um operador, se faz favor?
  Porque é que não me transferes de uma vez?
  alguém que respire, pode ser?
  Agradecia que me pusessem em contacto com um membro da equipa.
  Aguardo o próximo agente disponível
  A encomenda está parada há dez dias e quero falar com alguém sobre isso
  A conversa com o agente caiu, me conecta outra vez
  Não precisa pedir desculpa, só chama alguém
  presiso fala com uma pesoa
  Ou falo com o seu superior ou cancelo
  Um especialista pode participar?
  Se você é robô, me arruma um humano
  Tenho 80 anos e não percebo disto, posso falar com uma senhora ou um senhor?
  Sair do assistente virtual e falar com a equipe
  Já reiniciei tudo e li o guia duas vezes, por isso agora gostava mesmo de conversar com um dos vossos técnicos
  humano humano HUMANO
  Sobe isso pro segundo nível
  agente humano
  um analista agora
  Preciso de uma pessoa real
  Desejo ser encaminhada a alguém
  Faço questão de um humano
  Quero ser atendido por um ser humano
  Me conecta com um operador
  Liguem pro meu celular
  Muda pra um atendente
  Me passa um operador?
  Tem algum agente disponível?
  Acho melhor falar com um consultor
  Onde posso escrever a uma pessoa de verdade?
  Aqui é preciso um humano
  Não tem nenhum humano aqui?
  Não falo senão com um humano
  Não escrevam, liguem-me
  Não resolveu, um funcionário por favor
  Só um atendente resolve isso, chama um
  O seu colega enganou-se, passe-me ao chefe
  A atendente foi ótima, posso falar com ela de novo?
  O robô não basta, um atendente
  Cansei de robô, quero gente
  Não confio em bot, uma consultora
  Cobram algo que paguei, passe-me a um gestor
  Invadiram a minha conta, rápido uma pessoa real
  falar com atendente
  falar c operador
  oi atendente por favor
  atendimento com pessoa
  Afinal aceito a chamada
  aff que saco
  Errado de novo!
  Tô de saco cheio
  Só três semanas de atraso, que eficiência
  Estou indignado com este descaso.
  Todo mês vocês ferram a minha fatura
  Não, não está tudo bem, nem um pouco
  Eu pago vocês pra quê?
  Faltei ao trabalho e ninguém apareceu, é uma falta de respeito
  Que bosta de serviço
  Muito bem, agora sumiu tudo. Brilhante.
  Que raio de treta é esta
  POR QUE NADA FUNCIONA
  Esse jogo de empurra me irrita
