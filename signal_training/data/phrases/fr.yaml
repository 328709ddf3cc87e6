# Model-written phrases, one a line.
person: |
  conseiller
  un humain svp
  opérateur !!
  service client
  vraie personne
  UN RESPONSABLE
  agent stp
  chat en direct
  rappelez-moi
  conseillé svp
  Je veux parler à quelqu'un
  Passez-moi une conseillère
  Pouvez-vous me mettre en relation avec un agent ?
  Transférez-moi, s'il vous plaît
  Je n'ai pas besoin d'un robot, j'ai besoin d'un humain
  Je ne veux pas un lien, je veux un conseiller
  Je ne veux pas parler à une machine
  Pourquoi je ne peux parler à personne ?
  Pourquoi tu ne me transfères pas ?
  Il y a quelqu'un ici qui ne soit pas un programme ?
  Qui commande ici ? Passez-le-moi
  Quelqu'un peut m'appeler ?
  Je souhaite être rappelée dans la journée
  Un être en chair et en os, par pitié
  quelqu'un qui respire, c'est possible ?
  Va chercher ton chef
  J'exige de parler à la direction
  Faites remonter mon dossier à un superviseur
  Un de vos collègues peut-il prendre le relais ?
  Auriez-vous l'amabilité de m'orienter vers un gestionnaire ?
  Je sollicite un échange avec un membre de votre équipe.
  Comment on contourne ce robot ?
  Il faut taper quoi pour avoir un humain ?
  Assez de réponses automatiques, je veux un employé
  pas de chatbot merci
  Le bot non, un humain oui
  J'attendrai qu'un téléconseiller se libère
  Mettez-moi dans la file pour l'assistance
  Passez-moi la facturation
  Je voudrais joindre quelqu'un du SAV
  Un technicien peut venir sur ce chat ?
  Il faudrait qu'un humain regarde ça
  Mon colis est bloqué depuis dix jours, je veux en parler à quelqu'un
  Débité deux fois. Un conseiller, merci.
  On est à l'hôtel et la réservation a disparu, il me faut un interlocuteur tout de suite
  Ma facture est fausse, je peux voir ça avec une vraie personne ?
  Compte bloqué, pas de mail reçu, basculez-moi vers le support
  J'ai eu Karim hier et j'aimerais lui reparler
  La conversation avec l'agent a coupé, reconnectez-moi
  Finalement si, je veux bien un conseiller
  oui, transférez
  Non merci, je préfère un humain
  Je ne partirai pas sans avoir parlé au gérant
  Arrête de deviner et passe la main
  Pas besoin d'excuses, va juste chercher quelqu'un
  Sans conseiller on n'y arrivera pas
  Vous ne pouvez pas me passer un coup de fil ?
  y a pas un vrai gens à qui causer
  jveux parler a qqn
  passe moi un mec du support
  je veu parlé a un conseiler
  moi besoin parler avec personne vraie
  un humain bordel
  Bot inutile. Un agent.
  Pour la troisième fois : un opérateur
  Il est où le conseiller que j'ai demandé ?
  Soit j'ai votre supérieur, soit je résilie
  Sans vouloir te vexer, j'aimerais mieux une personne
  Merci, mais je tiens à en discuter avec votre personnel
  Comment joindre un être humain chez vous ?
  Quel numéro pour avoir quelqu'un au bout du fil ?
  Confie cette conversation à un collègue
  Un spécialiste peut-il nous rejoindre ?
  Il me faut quelqu'un qui a le pouvoir de décider
  Le niveau au-dessus, s'il vous plaît
  La directrice est disponible ? Je veux lui dire un mot
  À qui d'autre puis-je m'adresser ?
  Quelqu'un d'autre, pas l'IA
  Si tu es un robot, trouve-moi un humain
  Mon problème n'est pas dans la liste, un agent
  Que quelqu'un me recontacte personnellement
  J'attends un appel de votre manager dans l'heure
  Je peux-tu parler à un préposé ?
  J'aimerais clavarder avec un représentant
  J'ai 80 ans et je suis perdue, puis-je avoir une dame ou un monsieur ?
  Je n'en parlerai qu'à un salarié
  Je ne dirais pas non à un vrai conseiller
  Il n'y a vraiment personne à qui parler ?
  Tu ne m'as toujours pas transféré
  intervention humaine demandée
  Quitter l'assistant et contacter l'équipe
  Pas de mail, je veux un appel
  Pas toi, un conseiller
  Si, j'ai besoin d'un humain
  Une personne réelle peut m'aider pour ma commande ?
  Mon vol part dans deux heures et le nom est faux, vite quelqu'un de chez vous
  J'ai tout redémarré et lu le guide deux fois, maintenant j'aimerais vraiment échanger de vive voix avec un de vos experts
  C'est pour le compte de mon père décédé, je préfère traiter avec une personne
  le standard s'il vous plaît
  Je veux être servi par un humain
  Dis à ton responsable que je veux lui parler
  Je refuse de discuter avec un logiciel
  humain humain HUMAIN
  Mettez-moi en ligne avec les réclamations
  Avant de renouveler je veux négocier avec un commercial
  bonsoir, il reste un chargé de clientèle ? j'en voudrais un
  Ne m'envoie pas vers la FAQ, envoie-moi vers quelqu'un
  Je veux ma conseillère attitrée maintenant
  Escaladez au niveau 2
  Ne coupe pas, je veux toujours un agent
  Une opératrice, s'il vous plaît
  superviseur !
  un employé svp
  un vrai conseiller
  agent humain
  assistance humaine
  le gérant, vite
  un interlocuteur réel
  service clientèle svp
  quelqu'un, s'il vous plaît
  un téléconseiller maintenant
  mise en relation svp
  demande de rappel
  un chargé de compte
  n'importe quel humain
  J'ai besoin d'un conseiller
  J'ai besoin d'une vraie personne
  J'ai besoin de parler à un opérateur
  Il me faut un superviseur
  Je veux parler au service client
  Je veux parler au responsable
  Je veux être transféré
  Je souhaite être mise en relation
  Je veux qu'on m'appelle
  Je demande un rappel téléphonique
  Je dois parler à quelqu'un
  Je voudrais discuter avec un employé
  Je veux joindre la hotline
  J'insiste pour avoir un humain
  Je réclame un gestionnaire
  J'aimerais m'entretenir avec le directeur
  Je veux tchatter avec un agent
  Je cherche à contacter une conseillère
  Je souhaite échanger avec un être humain
  Je veux avoir affaire à une personne
  Passez-moi un agent
  Passe-moi le service client
  Passez-moi votre supérieure
  Transfère-moi à un humain
  Transférez-moi au responsable
  Connecte-moi à un opérateur
  Connectez-moi avec une vraie personne
  Mets-moi en relation avec quelqu'un
  Mettez-moi en contact avec un employé
  Appelle un conseiller
  Appelez votre superviseur
  Appelez-moi sur mon portable
  Redirige-moi vers le SAV
  Faites venir un responsable
  Fais intervenir un humain
  Donne-moi un agent
  Laisse-moi parler à quelqu'un
  Bascule sur un conseiller
  Trouvez-moi un interlocuteur
  Envoie un collègue sur ce chat
  Dirigez-moi vers une personne compétente
  Préviens un agent que je l'attends
  Puis-je parler à un employé ?
  Je peux avoir un opérateur ?
  Est-ce que je peux joindre le superviseur ?
  Une conseillère pourrait-elle me rappeler ?
  Tu pourrais me transférer ?
  Voudriez-vous me passer quelqu'un ?
  Serait-il possible d'échanger avec un humain ?
  Un agent est disponible ?
  Un conseiller aurait une minute pour moi ?
  Y a-t-il quelqu'un du service client à qui parler ?
  Je peux le faire avec un agent plutôt ?
  Y a moyen d'avoir quelqu'un au téléphone ?
  Ce serait bien qu'un employé reprenne
  Je ferais mieux de parler à un conseiller
  Je serais plus à l'aise avec une vraie personne
  Un appel de votre part serait apprécié
  Si ça ne dérange pas, un humain
  Je crois qu'il me faut un opérateur
  Comment être mis en relation avec un agent ?
  Où puis-je écrire à une vraie personne ?
  Un humain peut m'expliquer ça ?
  Je vous saurais gré de me passer un responsable
  Il est temps de faire venir un conseiller
  C'est un cas pour ton superviseur
  Un agent serait le bienvenu
  Là, un humain est nécessaire
  Merci de me transférer à un conseiller
  Merci de me rappeler ce soir
  Ça vaudrait le coup que je parle à un technicien
  J'aurais voulu avoir quelqu'un en ligne
  Je ne peux pas simplement parler à un employé ?
  Il n'y a pas d'humain ici ?
  Aucun conseiller n'est libre ?
  Tu ne peux pas me passer un agent ?
  Pourquoi personne ne m'appelle ? J'attends
  Je n'arrive pas à joindre un conseiller, aide-moi
  Je ne veux rien d'autre qu'un opérateur
  Je ne veux parler qu'à un humain
  Pas demain, un conseiller maintenant
  Pas de formulaire, une personne
  Plus de FAQ, transfère-moi
  Je n'ai pas besoin d'un tuto mais d'un agent
  Je ne veux pas d'avoir, je veux le responsable
  N'écrivez pas, appelez-moi
  Sans un humain je ne m'en sortirai pas
  Je ne peux plus attendre, passez-moi quelqu'un
  N'annule pas le transfert, j'attends l'agent
  Oublie le lien, appelle un conseiller
  N'oublie pas de me mettre en relation
  Ce n'est pas réglé, un employé svp
  Non, je veux le service client
  Je ne dirai plus rien avant d'avoir un humain
  Personne ne peut me parler ?
  Pas l'agent, son supérieur
  Peu importe qui, mais une vraie personne
  Seul un conseiller peut régler ça, passez-m'en un
  Vous n'auriez pas un opérateur sous la main ?
  Le conseiller a dit lundi, rien reçu, repassez-le-moi
  L'agente a promis de rappeler, je veux lui parler maintenant
  J'ai parlé à quelqu'un hier et il me le faut à nouveau
  L'opérateur a raccroché, un autre svp
  Votre collègue s'est trompé, passez-moi son chef
  Le service client m'a dit de revenir, transférez-moi
  On m'a transféré puis ça a coupé, recommencez
  Le technicien est passé mais il me faut un conseiller
  Tout à l'heure je ne voulais pas d'humain, maintenant si
  J'ai raté votre appel, rappelez-moi
  La conseillère était top, je peux la ravoir ?
  En boutique on m'a dit de demander un agent, donc voilà
  Le responsable avait accepté, allez le chercher
  Trois mails envoyés, maintenant je veux quelqu'un
  Mon agence ne fait rien, il me faut un de vos employés
  Merci pour l'info, un agent maintenant
  Le robot ne suffit pas, un conseiller
  Je préfère parler à un humain qu'à toi
  Plutôt un opérateur qu'un chatbot
  Je ne discute pas de ça avec une IA
  Coupe le bot et appelle quelqu'un
  Tu ne peux pas m'aider, un employé si
  Marre des robots, je veux des gens
  Je ne veux plus écrire à un automate
  Un humain à la place de la machine
  Pas un conseiller virtuel, un vrai
  Tu ne me comprends pas, passe-moi quelqu'un
  Je veux une réponse d'un être humain
  Je ne fais pas confiance au bot, une conseillère
  Laisse ta place à un agent
  Virement disparu, j'ai besoin d'un conseiller
  Le wifi ne connecte pas, passez-moi un technicien
  Mauvais article livré, je veux parler à quelqu'un
  Carte avalée, un agent tout de suite
  Relance alors que j'ai payé, passez-moi un gestionnaire
  Vol annulé, un opérateur svp
  Sans réseau depuis mardi, appelez-moi enfin
  Mon avoir manque, qu'un humain vérifie
  Je veux résilier auprès d'un conseiller
  Ce tarif est abusif, je veux le responsable
  Compte piraté, vite une vraie personne
  Encore en panne, transférez-moi aux réclamations
  La navette n'est pas venue, mettez-moi quelqu'un en ligne
  Pour mon retour je voudrais un employé
  L'appli plante, un collègue peut reprendre ?
  Une heure que j'attends un agent, ça vient ?
  parler a un operateur
  je veux etre rappele
  transferez moi a un employe
  un etre humain stp
  mettez moi en relation
  passez moi quelquun
  jpeux avoir un conseiller
  besoin dun humain
  parler conseillere
  sevice client svp
  ya un agent dispo
  je ve un responsable
  kelkun pour me parler
  apelez moi svp
  bjr un conseiller svp
  contacter un agent
  chatter avec un humain
  moi vouloir parler chef
  une vrai personne stp
  transfere moi direct
  Un préposé, s'il vous plaît
  Je veux jaser avec du vrai monde
  Passez-moi le service technique
  Appelle quelqu'un qui s'y connaît
  Finalement je prends le rappel
  Oui, un conseiller
not_person: |
  Je n'ai pas besoin d'un humain
  Inutile de me transférer
  Ne me passez personne
  Ça ira, pas besoin de conseiller
  Je n'ai pas besoin d'un humain, le robot suffit
  Je ne veux pas un conseiller, je veux un lien
  Un humain non, le bot oui
  Je ne veux parler à personne
  Ne m'appelez pas
  pas de rappel merci
  Ce n'est pas la peine de faire remonter
  Ne dérange pas ton responsable pour ça
  Je peux le faire sans passer par un agent ?
  Oublie le conseiller, ça remarche
  Je n'ai jamais demandé d'opérateur
  Annule le transfert, c'est réglé
  Je préfère continuer avec toi
  pas bsoin d'agent juste mon solde
  Le conseiller a dit lundi
  J'ai parlé à quelqu'un hier, c'était expédié
  Votre collègue m'a donné cette référence
  Le responsable a déjà validé le remboursement
  D'après le service client c'est sans frais
  On m'a transféré la semaine dernière et tout est résolu
  Quelqu'un de chez vous a appelé pour confirmer le créneau
  J'ai changé l'adresse par le chat en direct vendredi
  Le technicien est passé changer la box
  C'est sans doute une erreur humaine
  Quelle est votre politique de ressources humaines ?
  C'est propre à la consommation humaine ?
  Le captcha me demande si je suis humain
  Mon agent de voyage a réservé
  L'agent immobilier veut un justificatif
  Quel agent nettoyant pour le marbre ?
  Je veux changer d'opérateur et garder mon numéro
  Le tour-opérateur est assuré ?
  Mon gestionnaire de mots de passe ne remplit rien
  Je suis chef de projet, il me faut les droits admin
  Mon manager a besoin du reçu
  Je dois d'abord parler à mon mari
  Je veux transférer de l'argent
  transférer mes données sur le nouveau téléphone
  Le transfert aéroport est inclus ?
  connecter mon imprimante
  Connecte-moi au wifi
  Pourquoi je ne peux pas me connecter ?
  Transférez-moi la confirmation par mail
  Passez-moi au forfait supérieur
  Mettez-moi sur liste d'attente
  Une réservation pour une personne
  C'est combien par personne ?
  Je peux payer en personne ?
  Je voudrais ajouter une personne
  Personne n'était là pour le livreur
  Quelqu'un a volé ma carte
  Il faut que quelqu'un soit présent ?
  Je cherche un cadeau pour quelqu'un
  Appelle-moi un taxi
  Appelez-moi Léa
  Mes appels coupent
  Rappelle-moi le prix
  Je veux parler de ma facture
  Tu parles allemand ?
  On peut discuter des tarifs ?
  Le match est en direct ?
  C'est du vrai cuir ?
  Où est mon numéro client ?
  Je cherche un support pour téléphone
  Le service est compris ?
  Il y a une remise pour le personnel ?
  Je veux ajouter un employé à notre compte
  Ma collègue n'arrive pas à se connecter
  Je veux un prêt personnel
  Quel est le numéro du restaurant ?
  Trouve-moi un médecin dans le coin
  J'ai besoin d'un plombier
  Tu connais un bon avocat ?
  Faut-il un spécialiste pour la pose ?
  Tu peux m'aider avec ma commande ?
  J'ai besoin d'aide
  aide svp
  J'ai une question
  Que peux-tu me conseiller comme taille ?
  facture !!
  J'exige un remboursement
  Votre conseillère était adorable
  Bravo à toute l'équipe
  Remerciez l'agent de ce matin
  On dirait presque une vraie personne
  Merci pour la discussion
  Je ne veux pas de cette machine, je la renvoie
  Je veux un robot pâtissier
  Pas de renouvellement automatique
  Pourquoi je n'entends personne en visio ?
  Qui est responsable des frais de douane ?
  Vous recrutez des téléconseillers ?
  le conseiler ma dit que c gratuit
  Un expert ne sera pas nécessaire.
  Ne va chercher personne, on va y arriver
  J'ai cliqué sur agent par erreur
  Personne n'a besoin de me recontacter
  Ça ne me gêne pas de parler à une machine
  Je suis le représentant légal du titulaire
  Comment ajouter un chat en direct à mon site ?
  Quelqu'un d'autre peut conduire la voiture ?
  Content de ne pas avoir eu à téléphoner
  J'avais vu le déménagement avec une conseillère en mai et je veux juste confirmer la date de mise en service
  Je ne veux pas être transférée, donne-moi juste le prix
  Je veux mon relevé tout de suite
  Retirez-moi de la file, plus besoin de conseiller
  Je n'ai pas besoin d'un conseiller
  Je n'ai pas besoin d'une vraie personne
  Pas besoin de parler à un opérateur
  Il ne me faut pas de superviseur
  Je ne veux pas parler au service client
  Je ne veux pas parler au responsable
  Je ne veux pas être transféré
  Je ne souhaite pas être mise en relation
  Je ne veux pas qu'on m'appelle
  Je ne demande aucun rappel
  Je n'ai à parler à personne
  Je ne voudrais pas discuter avec un employé
  Je ne veux pas joindre la hotline
  Je ne tiens pas à avoir un humain
  Je ne réclame pas de gestionnaire
  Ne me passez pas d'agent
  Ne me transfère pas à un humain
  Ne me connecte pas à un opérateur
  Ne me mets en relation avec personne
  N'appelle pas de conseiller
  N'appelez pas votre superviseur
  Ne me redirige pas vers le SAV
  Ne faites venir aucun responsable
  me passe pas un agent
  je veux pas de conseiller
  Surtout pas d'opérateur
  Un employé ? Non merci
  Un humain n'est pas nécessaire
  Un conseiller, ce serait exagéré
  Je me passerai d'agent
  Épargne-moi la hotline
  Le transfert est inutile
  Nul besoin d'un superviseur
  Pas envie de parler à quelqu'un
  Parler à un humain ne m'intéresse pas
  Personne n'a à prendre le relais
  Inutile de déranger le service client
  Évite de me transférer
  Aucun interlocuteur requis
  Hors de question d'appeler un agent
  Ce n'est pas un cas pour le directeur
  Je ne voulais pas d'employé
  Je refuse d'être rappelé
  Sans conseiller, merci
  Je n'ai plus besoin de l'agent
  Laisse tomber le conseiller
  Finalement pas d'humain, j'ai trouvé
  Annulez le rappel
  Sors-moi de la file d'attente
  Je retire ma demande de responsable
  Je voulais parler à quelqu'un mais ça remarche
  Décommande la conseillère
  Stop, ne transfère pas
  Plus la peine d'appeler un opérateur
  Réglé tout seul, que personne ne m'appelle
  Je croyais avoir besoin d'un humain, mais non
  Supprime ma demande au service client
  Ton collègue n'a plus à intervenir
  Colis reçu, conseiller inutile
  Tout à l'heure je voulais un humain, plus maintenant
  plus besoin doperateur
  pas la peine de me transferer
  jveux pas etre rappele
  c bon pas dagent
  Le robot me suffit largement
  Je préfère te parler qu'à un humain
  Plutôt un chatbot qu'un opérateur
  La machine à la place d'un humain, ça me va
  Tu peux m'aider, pas besoin d'employé
  Je reste avec l'assistant virtuel
  J'aime mieux le faire seul qu'avec un conseiller
  Je peux résilier sans appeler ?
  Je veux régler ça sans agent
  Une réponse automatique ira très bien
  Pas une personne, juste le formulaire
  Je n'ai pas besoin d'un agent mais d'un tuto
  N'appelez pas, écrivez-moi
  Tu es plus rapide qu'un opérateur
  Explique-moi toi, pas le service client
  Retour au bot svp
  Je veux éviter de parler à un conseiller
  L'agent a dit que ça prendrait trois jours
  La conseillère m'a promis un avoir
  Un employé a réinitialisé mon mot de passe
  L'opérateur a pris mes coordonnées
  J'ai déjà parlé à un humain
  J'ai eu le service client au téléphone
  Une vraie personne me l'a confirmé
  Le superviseur m'a rappelé hier
  On m'a passé la technique et ils ont réparé
  J'ai été mis en relation avec un agent qui a tout réglé
  Un vendeur m'a recommandé ce modèle
  Quelqu'un m'a dit que l'envoi était gratuit
  Le gestionnaire voulait une photo, la voici
  La hotline m'a conseillé de redémarrer
  Comme convenu avec votre responsable, voici le reçu
  Le superviseur a clos le dossier
  C'est vrai ce qu'a dit le conseiller ?
  L'agent a promis un bon, je le trouve où ?
  Le mail est arrivé après mon échange avec l'employé
  Ma femme a discuté avec le support
  La dame au téléphone a annoncé vingt euros
  Le SAV m'a envoyé une étiquette
  J'ai tchatté avec un agent lundi
  Ton collègue m'a fait réinstaller l'appli
  Un humain a déjà vérifié ma demande
  Le livreur a appelé, il passe plus tard
  L'opératrice a mal noté mon nom
  Le standard m'a confirmé le rendez-vous
  Merci à l'agent
  L'opérateur a été très patient
  Votre service client est au top
  Mes amitiés à la responsable
  Cinq étoiles pour le conseiller
  C'était agréable de parler à un humain
  Merci de m'avoir rappelé
  Merci de m'avoir transféré hier, c'est résolu
  Vos employés sont charmants
  Où puis-je noter la conseillère ?
  Le superviseur a très bien géré
  Ton collègue m'a beaucoup aidée
  Je travaille dans un service client
  Je suis moi-même conseiller
  Je suis employé, quelle offre choisir ?
  Il me faut une attestation pour mon responsable
  Je dois en parler à mon chef
  Je parle à ma banque et je reviens
  J'appellerai mon propriétaire demain
  Je veux retirer un employé de la licence
  J'ai besoin d'accès pour dix collaborateurs
  Puis-je attribuer un rôle à un agent ?
  Comment installer l'agent de sauvegarde ?
  Mon agent d'assurance a le contrat
  Quel opérateur utiliser dans la formule ?
  Le gestionnaire des tâches est figé
  Je cherche un manuel de sciences humaines
  Ce produit est toxique pour les humains ?
  Je veux un hôtel à taille humaine
  Je veux une marque écoresponsable
  J'ai besoin d'un billet pour une personne
  Je voudrais une table pour quatre personnes
  Puis-je changer la personne assurée ?
  C'est une vraie personne sur la photo ?
  Je veux modifier mes données personnelles
  Je peux céder mon billet à quelqu'un ?
  Quelqu'un peut retirer le colis à ma place ?
  Quelqu'un s'est connecté à mon compte
  Je veux envoyer de l'argent à quelqu'un
  Je voudrais parrainer quelqu'un
  Combien d'employés avez-vous ?
  J'ai besoin d'un transfert vers l'hôtel
  Je veux transférer ma ligne
  Transfère le solde sur mon livret
  Connecte mon compte à PayPal
  Connectez-moi au VPN
  Je veux connecter mes écouteurs
  Puis-je relier la montre au téléphone ?
  Je veux joindre une pièce à mon dossier
  Je veux passer une commande
  Redirigez mon colis vers un relais
  Je suis redirigé vers la page d'accueil
  Comment activer le transfert d'appel ?
  Je ne peux appeler personne, ma SIM bloque
  Je peux appeler depuis l'étranger ?
  Ça s'appelle comment, cette option ?
  Mets-moi un rappel avant l'échéance
  Il y a un rappel produit sur ce siège ?
  Je peux parler à l'enceinte ?
  Parle-moi en français
  Je voudrais discuter de la livraison
  Parlez-moi de la garantie
  Donne-moi le numéro de suivi
  Passe-moi le lien de paiement
  Dirige-moi vers le panier
  Basculez-moi en paiement annuel
  Je veux un couteau de chef
  Je veux la chambre supérieure
  Je préfère la livraison standard
  Le support de cette version finit quand ?
  Quel est le prix conseillé ?
  Quel tissu est employé ?
  Je veux annuler ma commande
  Je veux changer de forfait
  Je veux supprimer mon compte
  Je veux une nouvelle carte
  Je veux connaître le statut
  Je veux l'échanger
  Je veux mon colis, enfin
  Je veux une réponse sur la garantie
  Je ne veux pas de newsletter
  Je ne veux plus payer
  Je veux contester ces frais
  Je veux plus de gigas
  Je voudrais modifier mon adresse
  Je voudrais décaler mon vol
  Je voudrais déclarer un sinistre
  J'aimerais payer en trois fois
  J'aimerais une chambre simple
  Je souhaite suspendre l'abonnement
  Je souhaite transmettre mon relevé de compteur
  Je voudrais utiliser un bon
  Je souhaite me désinscrire
  Je voudrais un duplicata svp
  J'aimerais recommander le même
  J'ai besoin d'une étiquette de retour
  J'ai besoin d'un nouveau mot de passe
  J'ai besoin de la facture en urgence
  Il me faut une batterie de rechange
  Il me faut la taille au-dessus
  J'ai besoin de mon code PIN
  J'ai besoin d'une date de livraison
  J'ai besoin d'aide pour m'identifier
  J'ai besoin d'une vraie solution
  Je n'ai pas besoin d'assurance
  Il me le faut pour vendredi
  Il me faut un RIB
  J'ai besoin d'une confirmation
  Je dois changer mon IBAN
  Je dois faire opposition
  Je voudrais une place côté fenêtre
  J'aimerais un devis
  Je réclame un dédommagement
  J'insiste pour avoir un échange standard
  Je peux payer en espèces ?
  Puis-je libérer la chambre plus tard ?
  Je peux venir avec mon chien ?
  Puis-je changer la couleur ?
  Je peux augmenter mon plafond ?
  Je peux avoir une réduction ?
  Est-ce que je peux régler par chèque ?
  Je ne peux pas simplement résilier en ligne ?
  Puis-je ajouter un bagage ?
  Je peux garder mon numéro ?
  Pourrais-je avoir un délai ?
  Puis-je ouvrir l'emballage ?
  Pouvez-vous renvoyer le code ?
  Merci de vérifier mon prélèvement
  Serait-il possible de livrer samedi ?
  Pourquoi je ne peux rien commander ?
  Il n'y a pas d'autre moyen de paiement ?
  Comment accéder aux réglages ?
  Envoyez-moi le contrat
  Laisse-moi changer la date
  remboursement svp
  une carte de remplacement, vite
  suivi de colis
  je veux etre rembourse
  besoin dune nouvelle box
  jpeux le renvoyer
  je voudrai recharger mon credit
  Oui, annulez
  Ne va pas chercher le gérant
  Un gestionnaire n'a pas à s'en mêler
  Je ne veux pas du tout la direction
  Ne passe pas la main
  N'escaladez rien
  Je n'attends pas d'agent, continue
  Le chat en direct ne m'est pas utile
  Aucune intervention humaine n'est requise
  Ça ira sans interlocuteur
  Plus besoin du technicien
  Non, ne transférez pas
  Je n'ai plus à parler à qui que ce soit
  On peut oublier le coup de fil
  Pas obligé que ce soit une vraie personne
  Humain ou robot, peu m'importe
  Je me débrouille sans téléconseiller
  La directrice a fait l'échange
  Le spécialiste n'a rien trouvé
  Mon chargé de compte a envoyé le contrat
  La facturation m'a déjà répondu
  Le gérant s'est excusé
  J'ai pu parler à un conseiller hier
  Le rappel a eu lieu à l'heure
  Quelqu'un de l'équipe l'a débloqué
  Le préposé m'a donné ce code
  J'avais demandé un humain et je l'ai eu
  Bravo au gestionnaire
  Le personnel de l'hôtel était exquis
  Je voulais juste remercier le service client
  Merci, quelqu'un s'en est occupé
  Je veux un atlas du corps humain
  Il me faut un pèse-personne
  Je veux renouveler mon badge employé
  Je veux transférer mon domaine
  Mettez les deux commandes ensemble
  Je cherche le centre commercial
  Mon supérieur paie le voyage
  J'appelle l'API et elle ne répond pas
  Je parle au nom de ma mère
frustration: |
  C'est ridicule
  nul
  putain
  fait chier
  pfff n'importe quoi
  C'est une honte !
  J'abandonne
  Tu ne comprends rien à rien
  Tu lis ce que j'écris ou quoi ?
  CE N'EST PAS MA QUESTION
  Encore faux !
  On tourne en rond
  robot débile
  Vous vous foutez de moi ?
  C'est pas possible d'être aussi incompétent
  Ça suffit maintenant
  J'en ai ras le bol
  Je vais péter un câble
  Je suis furieuse
  Génial, encore une réponse toute faite
  Merci pour rien
  Bravo, encore en panne. Du grand art.
  Seulement trois semaines de retard, chapeau
  Quelle perte de temps
  Autant parler à un mur
  service lamentable
  Plus jamais je ne commande chez vous
  C'est tout simplement inadmissible.
  Je suis outré par le traitement de mon dossier.
  Il est où mon fric bordel
  Bande d'escrocs
  Garde tes excuses
  Arrête de m'envoyer le même lien
  C'est si compliqué que ça ??
  Tous les mois vous vous plantez dans la facture
  Vous avez gâché nos vacances
  ça me saoule grave
  appli de merde
  Laisse tomber, tu sers à rien
  Pas utile du tout, c'est affligeant
  Non, ça ne va pas, mais alors pas du tout
  tabarnak que je suis tanné
  J'en peux plus
  ta gueule
  c inaceptable serieux
  Ce fichu site plante ENCORE
  Je vous paie pour quoi au juste ?
  Des semaines qu'on me balade, c'est insupportable
  Vous me prenez pour un imbécile ?
  Ma patience a des limites
  catastrophique 😡
  Rien ne marche jamais chez vous
  J'ai posé ma journée et personne n'est venu, c'est scandaleux
  c'est une blague j'espère
  Tu m'énerves
  Non mais je rêve
  C'est du grand n'importe quoi
  Je suis à bout
  Quel bazar, c'est honteux
  Vous me tapez sur les nerfs
  Trop c'est trop
  Quelle arnaque
  Tu le fais exprès ?
  Toujours le même baratin
  Bien joué, tout a disparu
  Je me sens pris pour un pigeon
  Service en dessous de tout
  Ça me gonfle
  Vous êtes sérieux là ??
  Bon sang, mais c'est pas vrai
  C'est quoi ce foutoir
  J'en ai ma claque
  C'est du foutage de gueule
  Trois heures perdues pour rien
  Vous vous fichez des clients
  Je n'accepte pas d'être traitée ainsi
  POURQUOI RIEN NE MARCHE
  jen ai marre serieux
  C'est à devenir fou
  Tes réponses sont ineptes
  Je regrette chaque centime
  Bande d'incapables
  Ces allers-retours m'exaspèrent
  Waouh, encore raté. Quel talent.
  Je suis excédé
calm: |
  Ma carte ne fonctionne pas
  Le colis est en retard
  Je n'arrive pas à ouvrir ma session
  Je crois avoir été débité deux fois
  Une tasse est arrivée cassée
  Ça n'a pas marché, une autre idée ?
  Le remboursement n'est pas encore là
  plus d'internet depuis ce matin
  Je souhaite résilier
  Pourquoi la facture a augmenté ?
  non
  Non merci
  Non, l'autre adresse
  Pas tout à fait, je parlais de mars
  Je ne comprends pas l'étape deux, tu peux préciser ?
  Laisse tomber, j'ai trouvé
  Dommage, mais d'accord
  Pas idéal, mais jeudi ira
  Ça arrive
  Pas grave, je peux attendre
  Je ne suis pas fâché, juste curieux
  Un peu déçue mais je comprends
  MERCI BEAUCOUP !!!
  ÇA MARCHE !
  Incroyable, quelle rapidité !
  Génial, c'est ce qu'il me fallait
  c'est une tuerie ce casque
  VOUS OUVREZ À QUELLE HEURE
  pas mal du tout
  Désolé, question bête
  Quel idiot je fais, c'était dans les spams
  putain c'est trop bien, merci
  Rien à redire
  Je suis nulle en informatique, on y va doucement
  Ça me suffit, merci
  Il fait un temps affreux, je préfère la livraison
  Pardon de vous embêter, c'est en stock ?
  Jamais eu de souci avec vous
  Vous vendez des sacs poubelle ?
  tout va bien 😊
  Même erreur qu'avant, code 502
  Zut, je me suis trompé
  Ce n'est pas ta faute
  Le carton était abîmé mais le contenu est intact, c'était juste pour vous prévenir
  Merci pour tout
  Pas de stress, demain ça ira
  La page est un peu lente
  Il manque une pièce dans le carton
  Ce n'était pas la bonne taille
  Je réessaierai plus tard
  Entendu, je patiente
  Bizarre, hier ça marchait
  C'est dingue comme c'est pratique !
  Ah d'accord, j'avais mal lu
  Le code a expiré
  Inutile de vous excuser
  Toujours hors ligne, malheureusement
  Je ferai avec
  PARFAIT, ON FAIT COMME ÇA
  Ça ne m'énerve pas du tout
  La batterie tient peu
  Hum, ce n'est pas encore ça
  Waouh, déjà livré
  Rien d'urgent
  Je ne trouve pas le bouton
  Tout le monde peut se tromper
  Le montant semble incorrect
  Bon, va pour vendredi
  Je suis terriblement contente
  Non, ce n'est pas utile
  Oups, mauvais numéro
  Merci de votre patience
  C'est passé au deuxième essai
  J'attends depuis mardi, du nouveau ?
  tkt ca marche
repeat: |
  Comme je l'ai dit, l'adresse est fausse
  Je vous l'ai déjà donné
  encore une fois : où est mon colis
  Tu n'as pas répondu à ma question
  Je viens de l'écrire
  Pour la deuxième fois, je veux résilier
  Je répète : débité deux fois
  Comme indiqué précédemment, le contrat est à mon nom.
  c'est écrit plus haut
  Tu me l'as déjà demandé
  Ma question reste sans réponse
  Combien de fois je dois le dire
  Je redemande la facture
  Voir mon message précédent
  jte l'ai deja expliqué trois fois
  Je repose ma question : c'est remboursable ?
  Je t'ai dit que c'était le bleu
  Revoici le numéro : 48213
  On a déjà vu ça ensemble
  Au risque de me répéter, le code n'est jamais arrivé
