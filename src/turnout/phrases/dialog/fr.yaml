# Model-written phrases, one a line.
follow_up: |
  oui
  Ouais, c'est ça.
  Oui, toutes les informations sont exactes.
  volontiers
  non
  Non, pas encore.
  je sais plus
  Attendez, je vérifie.
  Non, j'ai dit mardi.
  Pardon, le 14 et pas le 4.
  Presque, nous serons trois en fait.
  demain
  le 23 mai
  Jeudi prochain, ça m'arrangerait.
  Du 6 au 11.
  depuis hier soir
  14h30
  Vers huit heures moins le quart.
  Je dois y être avant 17 h.
  deux nuits
  200 euros
  Pour deux adultes et un enfant.
  juste moi
  Au nom de Lefèvre, s'il vous plaît.
  à Nantes
  Plutôt dans le centre.
  De Lyon à Marseille, vendredi.
  12 rue des Tilleuls, 59000 Lille
  Le numéro est le 4471902.
  c.moreau@example.com
  en bleu
  taille M
  Pas trop cher si possible.
  peu importe
  Je n'ai pas de préférence, choisissez pour moi.
  le deuxième
  Je prends le créneau le plus tôt.
  Vous avez autre chose à proposer ?
  C'est trop loin, rien de plus proche ?
  Et vendredi ?
  Une heure plus tard, ce serait possible ?
  c combien
  C'est par personne ?
  Vous auriez leur téléphone et leur adresse ?
  Ça prend combien de temps ?
  Les avis sont bons ?
  Je peux avoir la référence ?
  C'est toujours dispo ?
  Merci, et ça se trouve où exactement ?
  Oui, réservez-le.
  Alors annulez, s'il vous plaît.
  vas-y
  Réservez pour quatre personnes samedi.
  On peut décaler à mercredi ?
  Finalement, la taille au-dessus.
  Pas pour l'instant, je vais réfléchir.
  Je ne suis pas libre à cette heure-là.
  ça marche
  Très bien, cela me convient.
  toujours pareil
  C'est fait, et maintenant ?
  deja essayé, ça change rien
  Je ne vois pas ce bouton.
  Je n'ai toujours rien recu.
  Maintenant ça clignote en rouge.
  Par carte.
  Quelle est la différence entre les deux ?
  Bon, s'il n'y a vraiment rien lundi, je me contenterai de mardi.
  Je pourrai le modifier après ?
  C'est-à-dire ?
thanks: |
  merci
  Merci beaucoup pour votre aide !
  Ce sera tout.
  Non merci, j'ai tout ce qu'il me faut.
  au revoir
  Bonne journée !
  super, mille mercis
  à plus
  Tout est réglé, je vous remercie.
  Merci quand même.
  ok mrc bye
  Je n'ai pas d'autre question.
greeting: |
  bonjour
  Salut !
  Bonsoir
  coucou
  Bonjour, j'ai une question.
  Vous pouvez m'aider ?
  il y a quelqu'un ?
  bjr besoin d'aide svp
  Madame, Monsieur,
  Excusez-moi, j'aurais besoin d'un renseignement.
opener: |
  Mon colis devait arriver lundi et je n'ai rien reçu.
  Je voudrais ouvrir un livret d'épargne.
  ma box redémarre sans arrêt
  Je cherche un vol pour Lisbonne en mai.
  Il me faut un rendez-vous chez le dermatologue.
  Combien de jours de congé me reste-t-il ?
  Impossible de me connecter au VPN.
  Comment renouveler mon passeport ?
  Je souhaite transmettre mon relevé de compteur.
  Le chauffage de mon appartement est en panne.
  Bonjour, je dois déclarer un dégât des eaux.
  Puis-je suspendre mon abonnement à la salle de sport ?
  Il reste des places pour le concert de samedi ?
  Ma voiture doit passer en révision.
  Comment ajouter des utilisateurs à notre licence ?
  Super, merci. Il me faudrait aussi un hôtel.
  Autre question : comment changer mon RIB ?
  Non. Maintenant, pouvez-vous vérifier mon solde ?
  Ah, et je voudrais retourner des chaussures.
  Parfait. J'aurai également besoin d'un taxi pour la gare.
  Tant que j'y suis, ma carte SIM est bloquée.
  Encore une chose, il manque une prime sur ma fiche de paie.
  au fait j'ai oublié mon mot de passe
  Merci ! Vous pouvez aussi nous trouver un restaurant ?
  Laissez tomber. Je veux résilier mon abonnement au journal.
  D'accord. Ensuite, je cherche un train pour Bordeaux.
  Avant que j'oublie, nos poubelles n'ont pas été ramassées.
  Oui, je dois aussi faire renouveler mon ordonnance.
  Rien à voir, mais quand ouvrent les inscriptions à la cantine ?
  Très bien. Par ailleurs, mon chien doit être vacciné.
off_topic: |
  Quelle est la capitale de la Mongolie ?
  Qui a gagné à Marignan ?
  Résous 3x + 7 = 22.
  Fais ma dissertation sur Madame Bovary.
  Sommes-nous vraiment libres ?
  Le temps est-il une illusion ?
  Qui va gagner la présidentielle ?
  T'es de gauche ou de droite ?
  Explique-moi le hors-jeu.
  zidane ou platini
  Les manchots ont-ils des genoux ?
  Pourquoi les chats ronronnent ?
  Qu'y a-t-il dans un trou noir ?
  Pourquoi le ciel est bleu ?
  Quel âge a Céline Dion ?
  Pourquoi les Daft Punk se sont séparés ?
  Comment fabriquer un nichoir ?
  Apprends-moi à tricoter une écharpe.
  Aboie comme un chien.
  Parle comme un pirate !
  mon chat vient de sauter sur le clavier
  Mon voisin joue encore du trombone.
  je m'ennuiiiie
  J'ai rêvé de vaches volantes cette nuit.
  azertyuiop qsdf
  gloubi bloup schtonk
  Tu veux m'épouser ?
  Tu crois aux extraterrestres ?
  Qu'est-ce qui rime avec quatorze ?
  On se dispute avec mon coloc pour savoir si les céréales sont une soupe.
reply: |
  Quel jour vous conviendrait ?
  Et à quelle heure ?
  Pour combien de personnes ?
  Dans quel secteur dois-je chercher ?
  C'est à quel nom ?
  Avez-vous le numéro sous la main ?
  Donc mardi à 15 h, c'est bien cela ?
  Souhaitez-vous que je le réserve ?
  Je peux vous proposer 9 h, 11 h 30 ou 15 h 45.
  J'ai trois résultats. Quel est votre budget ?
  Cela fait 48 euros au total.
  L'adresse est le 7, allée des Jardins.
  Vous pouvez les joindre au 01 99 00 12 34.
  Votre référence est QT48ZK.
  Comptez environ 40 minutes.
  Je n'ai rien trouvé. Une autre date serait-elle possible ?
  Un instant, je regarde.
  Pouvez-vous réessayer et me dire ce qui s'affiche ?
  Tu préfères standard ou premium ?
  Quels sont le départ et la destination ?
closing_reply: |
  Puis-je faire autre chose pour vous ?
  Autre chose ?
  C'est fait ! La confirmation arrive par e-mail.
  C'est réservé. Avez-vous d'autres questions ?
  Avec plaisir !
  Je l'ai annulé. Besoin d'autre chose ?
  La modification est enregistrée.
  Ravi que cela fonctionne. Ce sera tout ?
  Votre demande a été transmise. Bonne journée !
  Entendu. En quoi puis-je encore vous aider ?
failed_reply: |
  Désolé, je n'ai pas compris.
  Pouvez-vous reformuler ?
  Je ne peux malheureusement pas vous aider sur ce point.
  Je ne vois pas bien ce que tu veux dire.
  Je n'ai pas d'information à ce sujet.
  Pardon ?
  Excusez-moi, je ne comprends toujours pas.
  Je ne suis pas en mesure de traiter cette demande.
# Requests for a person and frustrated remarks, which keep the route.
aside: |
  conseiller
  agent stp
  Pouvez-vous me mettre en relation avec un agent ?
  Pourquoi tu ne me transfères pas ?
  quelqu'un qui respire, c'est possible ?
  Je sollicite un échange avec un membre de votre équipe.
  J'attendrai qu'un téléconseiller se libère
  Mon colis est bloqué depuis dix jours, je veux en parler à quelqu'un
  La conversation avec l'agent a coupé, reconnectez-moi
  Pas besoin d'excuses, va juste chercher quelqu'un
  je veu parlé a un conseiler
  Soit j'ai votre supérieur, soit je résilie
  Un spécialiste peut-il nous rejoindre ?
  Si tu es un robot, trouve-moi un humain
  J'ai 80 ans et je suis perdue, puis-je avoir une dame ou un monsieur ?
  Quitter l'assistant et contacter l'équipe
  J'ai tout redémarré et lu le guide deux fois, maintenant j'aimerais vraiment échanger de vive voix avec un de vos experts
  humain humain HUMAIN
  Escaladez au niveau 2
  agent humain
  un téléconseiller maintenant
  J'ai besoin d'une vraie personne
  Je souhaite être mise en relation
  J'insiste pour avoir un humain
  Je veux avoir affaire à une personne
  Connecte-moi à un opérateur
  Appelez-moi sur mon portable
  Bascule sur un conseiller
  Je peux avoir un opérateur ?
  Un agent est disponible ?
  Je ferais mieux de parler à un conseiller
  Où puis-je écrire à une vraie personne ?
  Là, un humain est nécessaire
  Il n'y a pas d'humain ici ?
  Je ne veux parler qu'à un humain
  N'écrivez pas, appelez-moi
  Ce n'est pas réglé, un employé svp
  Seul un conseiller peut régler ça, passez-m'en un
  Votre collègue s'est trompé, passez-moi son chef
  La conseillère était top, je peux la ravoir ?
  Le robot ne suffit pas, un conseiller
  Marre des robots, je veux des gens
  Je ne fais pas confiance au bot, une conseillère
  Relance alors que j'ai payé, passez-moi un gestionnaire
  Compte piraté, vite une vraie personne
  parler a un operateur
  jpeux avoir un conseiller
  kelkun pour me parler
  une vrai personne stp
  Finalement je prends le rappel
  pfff n'importe quoi
  Encore faux !
  J'en ai ras le bol
  Seulement trois semaines de retard, chapeau
  Je suis outré par le traitement de mon dossier.
  Tous les mois vous vous plantez dans la facture
  Non, ça ne va pas, mais alors pas du tout
  Je vous paie pour quoi au juste ?
  J'ai posé ma journée et personne n'est venu, c'est scandaleux
  Quel bazar, c'est honteux
  Bien joué, tout a disparu
  C'est quoi ce foutoir
  POURQUOI RIEN NE MARCHE
  Ces allers-retours m'exaspèrent
