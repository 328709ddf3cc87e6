# Model-written phrases, one a line.
person: |
  Mitarbeiter
  Mensch bitte
  Kundenservice!!
  echte Person
  Berater bitte
  Livechat
  Rückruf bitte
  VORGESETZTER SOFORT
  weiterleiten
  mitarbieter sprechen
  Ich möchte mit einem Menschen sprechen
  Verbinden Sie mich bitte mit einer Mitarbeiterin
  Stell mich durch
  Kann ich mit jemandem reden?
  Ich brauche keinen Bot, ich brauche einen Menschen
  Ich will keinen Link, sondern einen Berater
  Ich will nicht mit einer Maschine reden
  Warum kann ich mit niemandem sprechen?
  Wieso verbindest du mich nicht endlich?
  Gibt es hier auch jemanden, der kein Programm ist?
  Wer hat hier das Sagen? Den will ich sprechen
  Kann mich jemand anrufen?
  Rufen Sie mich bitte heute noch zurück
  Jemanden aus Fleisch und Blut, bitte
  gib mir wen mit Puls
  Hol mal deinen Chef
  Ich verlange die Geschäftsleitung
  Bitte eskalieren Sie das an die Teamleitung
  Ist gerade ein Kollege frei, der übernehmen kann?
  Wären Sie so freundlich, mich an einen Sachbearbeiter weiterzugeben?
  Ich bitte um ein persönliches Gespräch mit dem Zuständigen.
  Wie komme ich an diesem Roboter vorbei?
  Was muss ich tippen, damit ein Mensch antwortet?
  Schluss mit den automatischen Antworten, her mit dem Personal
  kein Chatbot bitte
  Bot nein, Mensch ja
  Ich warte gern auf den nächsten freien Agenten
  Setz mich in die Warteschlange für den Support
  Einmal die Buchhaltung bitte, ich möchte dort jemanden sprechen
  Leiten Sie mich an die Reklamationsabteilung weiter
  Ich hätte gern einen Techniker hier im Chat
  Das sollte sich ein Mensch ansehen
  Mein Paket hängt seit zehn Tagen fest, ich will mit jemandem darüber reden
  Doppelt abgebucht. Bitte einen Mitarbeiter.
  Wir stehen im Hotel und die Buchung ist weg, ich brauche sofort einen Ansprechpartner
  Die Rechnung stimmt nicht, kann ich das mit einer Beraterin durchgehen?
  Konto gesperrt, Mail kommt nicht, bitte zum Kundendienst durchstellen
  Gestern habe ich mit Frau Keller gesprochen, ich möchte sie nochmal sprechen
  Der Chat mit dem Kollegen ist abgebrochen, verbinde mich wieder
  Ich hab's mir anders überlegt, doch lieber ein Mensch
  ja, bitte verbinden
  Nein danke, lieber eine echte Person
  Ich gehe nicht, bevor ich einen Verantwortlichen gesprochen habe
  Nicht weiter raten, einfach weiterleiten
  Du musst dich nicht entschuldigen, hol einfach jemanden
  Ohne Mitarbeiter wird das nichts
  Könnt ihr mich nicht einfach kurz anklingeln?
  Sitzt da irgendwo ein echter Mensch, den ich haben kann?
  will mit nem echten menschen schreiben
  gib mir ma nen mitarbeiter
  ich wil mit jemanden sprehcen
  bitte ich brauche sprechen mit Person
  verdammt nochmal, einen Menschen!
  Nutzloser Bot. Kundenberater.
  Zum dritten Mal: Ich will einen Agenten
  Wo bleibt der Mitarbeiter, um den ich gebeten habe?
  Entweder Ihr Vorgesetzter oder ich kündige
  Nichts für ungut, aber ein Mensch wäre mir lieber
  Danke, trotzdem würde ich das gern mit dem Team besprechen
  Wie erreiche ich bei euch einen Menschen?
  Unter welcher Nummer bekomme ich einen echten Berater ans Telefon?
  Übergib das Gespräch bitte an einen Kollegen
  Kann sich ein Spezialist dazuschalten?
  Ich brauche jemanden, der das entscheiden darf
  Eine Ebene höher, bitte
  Ist die Filialleiterin zu sprechen?
  Mit wem kann ich sonst noch reden?
  Jemand anderen bitte, nicht die KI
  Wenn du ein Bot bist, hätte ich gern einen Menschen
  Mein Anliegen ist nicht dabei, Operator bitte
  Es soll sich bitte jemand persönlich bei mir melden
  Ich erwarte binnen einer Stunde einen Anruf Ihres Managers
  Grüezi, könnte ich mit öpperem vom Kundendienst reden?
  Servus, gibt's wen vom Team zum Reden?
  Ich bin 80 und komme hiermit nicht zurecht, darf ich mit einer Dame oder einem Herrn sprechen?
  Das bespreche ich nur mit einem Angestellten
  Ich hätte nichts dagegen, mit jemandem zu telefonieren
  Ist denn wirklich keiner da, mit dem man sprechen kann?
  Du hast mich immer noch nicht durchgestellt
  menschliche Hilfe benötigt
  Zum Live-Support wechseln
  Assistent beenden und Mitarbeiter holen
  Keine Mail, ich will einen Anruf
  Nicht dich, einen Berater
  Ich brauche sehr wohl einen Menschen
  Kann mir eine reale Person bei der Bestellung helfen?
  Mein Flug geht in zwei Stunden und der Name ist falsch, schnell jemanden vom Service
  Ich habe alles neu gestartet und die Anleitung zweimal gelesen, jetzt würde ich wirklich gern mit einem Ihrer Leute reden
  Es geht um das Konto meiner verstorbenen Mutter, das möchte ich persönlich mit jemandem klären
  Hotline-Mitarbeiter, dringend
  Ich möchte von einem Menschen bedient werden
  Sag deinem Teamleiter, dass ich ihn sprechen will
  Ich lehne es ab, das mit Software zu diskutieren
  Mensch Mensch Mensch, ich will einen MENSCHEN
  Wer ist für Beschwerden zuständig? Bitte verbinden
  Bevor ich verlängere, will ich mit dem Vertrieb verhandeln
  hallo, ist noch ein Betreuer online? bräuchte einen
  Hol bitte Verstärkung aus dem Büro
  Schick mich nicht zur Hilfeseite, schick mich zu einer Person
  Ich will meinen Kundenbetreuer an den Apparat
  Einen Operator, bitte
  Kundendienst bitte
  Sachbearbeiterin bitte
  Supervisor!
  Teamleiter her
  ein Angestellter bitte
  zum Kundenberater
  Live-Agent
  echter Mitarbeiter jetzt
  menschlicher Support
  persönlicher Ansprechpartner bitte
  Her mit dem Geschäftsführer
  bitte durchstellen
  Servicemitarbeiterin, schnell
  irgendein Mensch
  Ich brauche einen Mitarbeiter
  Ich brauche eine echte Person
  Ich brauche jetzt einen Operator
  Ich benötige eine Beraterin
  Ich will den Kundenservice sprechen
  Ich will mit dem Vorgesetzten reden
  Ich möchte weitergeleitet werden
  Ich möchte verbunden werden
  Ich will angerufen werden
  Ich wünsche einen Rückruf
  Ich muss mit jemandem sprechen
  Ich muss dringend einen Agenten erreichen
  Ich möchte mit einem Angestellten chatten
  Ich will mit der Hotline telefonieren
  Ich bestehe auf einem Menschen
  Ich verlange einen Sachbearbeiter
  Ich hätte gern den Manager
  Ich will zu einer Mitarbeiterin
  Ich möchte mich mit einem Berater unterhalten
  Ich suche jemanden von euch zum Reden
  Verbinde mich mit einem Agenten
  Verbinde mich mit dem Kundenservice
  Verbinden Sie mich mit der Zentrale
  Leite mich an einen Menschen weiter
  Leiten Sie mich zum Vorgesetzten weiter
  Stell mich zu einer Beraterin durch
  Stellen Sie mich zur Technik durch
  Gib mir einen Operator
  Geben Sie mir Ihre Chefin
  Hol einen Mitarbeiter
  Ruf deinen Vorgesetzten
  Ruft mich an
  Schalte einen Menschen dazu
  Reich mich an einen Kollegen weiter
  Übergeben Sie mich an den Support
  Bring mich zu einer echten Person
  Lass mich mit jemandem reden
  Stell mich auf einen Mitarbeiter um
  Vermitteln Sie mir einen Berater
  Schick mir einen Agenten in den Chat
  Wechsel bitte zu einem Menschen
  Sag einem Mitarbeiter, er soll übernehmen
  Kann ich einen Mitarbeiter sprechen?
  Kann ich mit einem Operator reden?
  Darf ich die Teamleiterin sprechen?
  Könnte mich eine Beraterin zurückrufen?
  Könntest du mich weiterleiten?
  Würden Sie mich bitte durchstellen?
  Wäre ein Gespräch mit einem Menschen möglich?
  Ist ein Agent verfügbar?
  Hat ein Mitarbeiter kurz Zeit für mich?
  Ist jemand vom Kundendienst zu sprechen?
  Geht das auch mit einem Mitarbeiter?
  Besteht die Möglichkeit, mit jemandem zu telefonieren?
  Es wäre schön, wenn ein Berater übernimmt
  Vielleicht sollte ich mit einem Angestellten reden
  Mir wäre mit einer echten Person mehr geholfen
  Am liebsten würde ich mit jemandem sprechen
  Ich würde mich über einen Anruf freuen
  Wenn es keine Umstände macht, einen Mitarbeiter
  Ich glaube, dafür brauche ich einen Menschen
  Wie werde ich mit einem Agenten verbunden?
  Wo kann ich mit einer Person schreiben?
  An welchen Mitarbeiter kann ich mich wenden?
  Magst du jemanden dazuholen?
  Ließe sich ein Rückruf einrichten?
  Kann mir das ein Mensch erklären?
  Ich wäre dankbar, wenn sich ein Sachbearbeiter meldet
  Zeit für einen echten Berater
  Das ist ein Fall für deinen Vorgesetzten
  Ein Mitarbeiter wäre jetzt gut
  Hier ist ein Mensch nötig
  Kann ich nicht einfach einen Mitarbeiter sprechen?
  Gibt es keinen Menschen hier?
  Ist kein Berater frei?
  Kannst du mich nicht verbinden?
  Warum leitest du mich nicht weiter?
  Warum ruft mich keiner an? Ich warte
  Ich erreiche keinen Mitarbeiter, hilf mir dabei
  Ich will nichts außer einem Agenten
  Nicht morgen, jetzt einen Berater
  Kein Formular, einen Menschen
  Keine FAQ mehr, verbinde mich
  Ich brauche keine Anleitung, sondern einen Mitarbeiter
  Ich will keinen Gutschein, ich will den Chef
  Nicht schreiben, anrufen bitte
  Ohne einen Menschen komme ich nicht weiter
  Ich kann nicht länger warten, stell mich durch
  Ich habe nicht gesagt, dass ich keinen Berater will, hol einen
  Weiterleitung nicht abbrechen, ich warte
  Vergiss den Link, hol einen Agenten
  Vergiss nicht, mich zu verbinden
  Es hat sich nicht erledigt, Mitarbeiter bitte
  Nein, ich will zum Kundenservice
  Ich sage nichts mehr, bis ein Mensch da ist
  Hat denn niemand Zeit, mit mir zu reden?
  Nicht den Agenten, seinen Vorgesetzten bitte
  Egal wer, Hauptsache ein Mensch
  Nur ein Mitarbeiter kann das lösen, hol einen
  Der Mitarbeiter meinte Montag, nichts kam, verbinde mich
  Die Beraterin versprach einen Rückruf, ich will sie jetzt sprechen
  Ich habe gestern mit jemandem geredet und brauche ihn wieder
  Der Agent hat aufgelegt, bitte einen neuen
  Ihr Kollege lag falsch, geben Sie mir den Teamleiter
  Laut Kundenservice soll ich mich melden, bitte durchstellen
  Ich wurde verbunden und rausgeworfen, nochmal bitte
  Der Techniker war da, trotzdem brauche ich einen Berater
  Vorhin wollte ich keinen Menschen, jetzt schon
  Ich habe euren Anruf verpasst, ruft nochmal an
  Der Operator war nett, kann ich ihn wiederhaben?
  Im Laden hieß es, ich soll einen Mitarbeiter verlangen, also bitte
  Der Vorgesetzte hat es zugesagt, holen Sie ihn
  Habe dreimal gemailt, jetzt will ich jemanden sprechen
  Mein Reisebüro hilft nicht, ich brauche einen von euch
  Danke für die Info, jetzt bitte einen Agenten
  Der Bot reicht nicht, Mitarbeiter bitte
  Ich rede lieber mit einem Menschen als mit dir
  Lieber Hotline als Chatbot, verbinde mich
  Mit einer KI bespreche ich das nicht
  Schalt den Bot ab und hol jemanden
  Du kannst mir nicht helfen, ein Berater schon
  Genug Roboter, ich will Menschen
  Ich will nicht mehr mit dem Automaten schreiben
  Mensch statt Maschine bitte
  Kein virtueller Assistent, ein echter
  Du verstehst mich nicht, gib mich weiter
  Bitte von einer Person beantworten lassen
  Ich will eine Antwort von einem Menschen
  Ich traue keinem Bot, hol eine Mitarbeiterin
  Überweisung fehlt, ich brauche einen Berater
  WLAN verbindet nicht, verbinde mich mit einem Techniker
  Falsche Ware geliefert, ich will jemanden sprechen
  Karte gesperrt, sofort einen Mitarbeiter
  Mahnung trotz Zahlung, bitte zum Sachbearbeiter
  Flug gestrichen, Agent bitte
  Seit Tagen kein Netz, ruft mich endlich an
  Die Gutschrift fehlt, das soll ein Mensch prüfen
  Ich will kündigen und zwar bei einem Mitarbeiter
  Unverschämter Preis, geben Sie mir den Verantwortlichen
  Mein Konto wurde gehackt, schnell eine echte Person
  Schon wieder defekt, ich will zur Beschwerdestelle durchgestellt werden
  Der Transfer kam nicht, holt mir jemanden ans Telefon
  Zur Retoure hätte ich gern einen Kundenberater
  Die App stürzt ab, kann ein Kollege übernehmen?
  Ich warte seit einer Stunde auf einen Agenten, bitte jetzt
  ich moechte einen mitarbeiter
  ruckruf bitte
  bitte um rueckruf
  konnen sie mich verbinden
  mochte mit mensch reden
  geschaftsfuhrer sprechen
  personliches gesprach bitte
  kundenservise verbinden
  brauch nen berater
  kann ich wen sprechen
  hol ma wen echtes
  mit mitarbeiter verbinden
  will zum support team
  bitte weiter leiten an mensch
  mit agent chatten
  jemand soll mich anrufen
  hallo mitarbeiter bitte
  ich wollen reden mit chef
  echten mensch pls
  verbinde mich doch einfach
  Mitarbeitende sprechen
  Kontakt zu einem Menschen herstellen
  Bitte an die Fachabteilung übergeben
  Holt wen, der sich auskennt
  Ich nehme doch den Rückruf
  Ja, einen Berater bitte
not_person: |
  Ich brauche keinen Menschen
  Du musst mich nicht weiterleiten
  Bitte nicht durchstellen
  Passt schon, kein Mitarbeiter nötig
  Ich brauche keinen Menschen, der Bot reicht
  Ich will keinen Berater, sondern einen Link
  Mensch nein, Bot ja
  Ich möchte mit niemandem sprechen
  Bitte nicht anrufen
  kein Rückruf, danke
  Das muss nicht eskaliert werden
  Lass den Chef da raus, ist nur eine Kleinigkeit
  Geht das auch ohne Mitarbeiter?
  Vergiss den Agenten, es läuft wieder
  Ich habe nie nach einer Person gefragt
  Weiterleitung abbrechen, hat sich erledigt
  Ich schreibe lieber mit dir als mit der Hotline
  brauch keinen berater nur meinen kontostand
  Der Mitarbeiter meinte Montag
  Ich habe gestern mit jemandem gesprochen, es sei verschickt
  Ihre Kollegin hat mir diese Nummer gegeben
  Der Vorgesetzte hat die Erstattung schon genehmigt
  Laut Kundenservice entfällt die Gebühr
  Ich wurde letzte Woche verbunden und alles ist geklärt
  Jemand von euch hat angerufen und den Termin bestätigt
  Im Livechat wurde meine Adresse schon geändert
  Der Techniker war da und hat den Router getauscht
  Das war wohl menschliches Versagen
  Mensch, das ging ja schnell
  Ist das für den menschlichen Verzehr geeignet?
  Wohin schicke ich die Bewerbung für die Personalabteilung?
  Ich soll bestätigen, dass ich ein Mensch bin, aber das Captcha lädt nicht
  Meine Reiseagentur hat gebucht
  Welchen User Agent sendet die App?
  Der Backup-Agent startet nicht
  Mein Passwort-Manager füllt nichts aus
  Ich bin der Projektmanager und brauche Adminrechte
  Mein Chef braucht die Quittung
  Ich muss erst mit meiner Frau sprechen
  Mein Steuerberater will die Jahresübersicht
  Welcher Netzbetreiber ist das?
  Ich möchte Geld überweisen
  Daten aufs neue Handy übertragen
  Ist der Flughafentransfer dabei?
  Drucker verbinden
  Verbinde mich mit dem WLAN
  Warum kann ich mich nicht verbinden?
  Leite mir die Bestätigung weiter
  Rufweiterleitung einrichten
  Stell mich auf den günstigeren Tarif um
  Setz mich auf die Warteliste
  Eine Buchung für eine Person
  Was kostet das pro Person?
  Kann ich es persönlich abholen?
  Ich möchte eine weitere Person hinzufügen
  Ansprechpartner auf der Rechnung ändern
  Jemand hat meine Karte gestohlen
  Muss jemand zu Hause sein?
  Ich suche ein Geschenk für jemanden
  Ruf mir ein Taxi
  Meine Anrufe brechen ab
  Ich hätte gern einen Weckruf um sechs
  Ich möchte über meine Rechnung sprechen
  Sprichst du Französisch?
  Können wir über den Tarif reden?
  Gibt es heute Livemusik?
  Ist das echtes Leder?
  Wo steht meine Kundennummer?
  Gibt es Support für Linux?
  Wofür ist die Servicegebühr?
  Gibt es Mitarbeiterrabatt?
  Ich will einen Mitarbeiter in unserem Konto anlegen
  Mein Kollege kann sich nicht anmelden
  Ich brauche einen neuen Personalausweis
  Wie lautet die Telefonnummer des Restaurants?
  Ich suche einen Hautarzt in der Nähe
  Ich brauche einen Klempner
  Kannst du einen Anwalt empfehlen?
  Braucht man für den Einbau einen Fachmann?
  Kannst du mir mit der Bestellung helfen?
  Ich brauche Hilfe
  hilfe bitte
  Ich hätte da eine Frage
  Ich brauche Beratung zur Größe, was meinst du?
  Rechnung!!
  Ich will sofort mein Geld zurück
  Ihre Mitarbeiterin war großartig
  Lob an das ganze Team
  Danke an den Berater von vorhin
  Du klingst fast wie ein Mensch
  Danke fürs Gespräch
  Ich will diese Maschine nicht, bitte Retoure
  Ich möchte einen Saugroboter
  Keine automatische Verlängerung bitte
  Warum höre ich im Videocall niemanden?
  Wer ist für den Zoll zuständig, ich oder ihr?
  Sucht ihr noch Kundenberater? Ich möchte mich bewerben
  der mitarbieter sagte es ist gratis
  Ein Spezialist wird nicht nötig sein.
  Hol niemanden, wir schaffen das so
  Hab aus Versehen auf Mitarbeiter geklickt
  Es braucht sich keiner bei mir zu melden
  Ich habe nichts dagegen, mit einer Maschine zu reden
  Gib mir den Link zur Hilfeseite
  Wann ist die Schlüsselübergabe?
  Wie baue ich einen Livechat in meinen Shop ein?
  Kann jemand anderes den Mietwagen fahren?
  Zum Glück musste ich mit keinem telefonieren
  Ich hatte im Mai mit einer Beraterin über den Umzug gesprochen und will nur noch das Startdatum bestätigen
  Ich will nicht weitergeleitet werden, sag mir einfach den Preis
  Ich brauche keinen Mitarbeiter
  Ich brauche keine echte Person
  Ich brauche keinen Operator
  Ich benötige keine Beraterin
  Ich will den Kundenservice nicht sprechen
  Ich will nicht mit dem Vorgesetzten reden
  Ich möchte nicht weitergeleitet werden
  Ich möchte nicht verbunden werden
  Ich will nicht angerufen werden
  Ich wünsche keinen Rückruf
  Ich muss mit niemandem sprechen
  Ich möchte mit keinem Angestellten chatten
  Ich will nicht mit der Hotline telefonieren
  Ich bestehe nicht auf einem Menschen
  Ich verlange ja keinen Sachbearbeiter
  Verbinde mich nicht mit einem Agenten
  Verbinden Sie mich bitte nicht
  Leite mich nicht an einen Menschen weiter
  Stell mich nicht zur Beraterin durch
  Hol keinen Mitarbeiter
  Ruf deinen Vorgesetzten nicht
  Ruft mich nicht an
  Schalte niemanden dazu
  Reich mich nicht an Kollegen weiter
  Bitte keinen Operator
  kein Live-Agent
  Bloß keine Hotline
  Mitarbeiter? Nein danke
  Ein Mensch ist nicht nötig
  Ein Berater wäre übertrieben
  Auf den Rückruf verzichte ich
  Den Teamleiter kannst du dir sparen
  Weiterleiten ist unnötig
  Dafür braucht es keinen Supervisor
  Keine Lust, mit jemandem zu reden
  Mit einem Menschen will ich nicht sprechen
  Niemand muss übernehmen
  Kundendienst ist überflüssig
  Lieber nicht durchstellen
  Kein Bedarf an einem Gespräch
  Auf keinen Fall einen Agenten
  Das ist kein Fall für den Chef
  Ich wollte gar keinen Mitarbeiter
  Ich habe nicht um einen Berater gebeten
  Ich brauche den Agenten nicht mehr
  Der Mitarbeiter hat sich erledigt
  Doch keinen Menschen, hab's gefunden
  Rückruf bitte stornieren
  Nimm mich aus der Warteschlange
  Ich ziehe die Bitte um einen Vorgesetzten zurück
  Ich wollte jemanden sprechen, aber jetzt geht es
  Sag der Beraterin ab
  Stopp, nicht verbinden
  Lass das mit dem Operator
  Hab's selbst gelöst, keiner muss anrufen
  Ich dachte, ich brauche einen Menschen, war aber einfach
  Streich die Anfrage an den Kundenservice
  Den Kollegen brauchst du nicht mehr zu holen
  Paket ist da, Berater nicht mehr nötig
  Vorhin wollte ich einen Menschen, jetzt nicht mehr
  brauch doch kein mitarbeiter
  ruckruf nicht notig
  moechte keinen agenten
  nich weiterleiten pls
  Der Bot reicht mir völlig
  Ich rede lieber mit dir als mit einem Menschen
  Lieber Chatbot als Hotline
  Maschine statt Mensch ist mir recht
  Du kannst mir helfen, ein Berater muss nicht sein
  Ich bleibe beim Assistenten
  Ich mache das lieber selbst als mit einem Mitarbeiter
  Kann ich ohne Anruf kündigen?
  Ich möchte das ohne Agenten klären
  Eine automatische Antwort genügt
  Kein Mensch, nur das Formular
  Ich brauche keinen Mitarbeiter, sondern eine Anleitung
  Nicht anrufen, schreiben bitte
  Du bist schneller als jeder Operator
  Erklär du es mir, nicht der Kundendienst
  Zurück zum Bot bitte
  Ich will den Umweg über den Support vermeiden
  Der Agent sagte, es dauert drei Tage
  Die Beraterin hat mir eine Gutschrift versprochen
  Ein Mitarbeiter hat mein Passwort zurückgesetzt
  Der Operator hat meine Daten aufgenommen
  Ich habe schon mit einem Menschen gesprochen
  Ich habe mit dem Kundenservice telefoniert
  Eine echte Person hat das bestätigt
  Der Teamleiter hat mich gestern zurückgerufen
  Man hat mich zur Technik durchgestellt, die haben es repariert
  Ich wurde an eine Kollegin weitergeleitet, die half
  Ein Angestellter im Laden empfahl das Modell
  Jemand sagte mir, der Versand sei gratis
  Der Sachbearbeiter wollte ein Foto, hier ist es
  Die Hotline riet zu einem Neustart
  Wie mit Ihrem Manager besprochen, anbei der Beleg
  Der Supervisor hat den Fall geschlossen
  Stimmt es, was der Berater gesagt hat?
  Der Agent hat einen Gutschein zugesagt, wo finde ich ihn?
  Nach dem Gespräch mit dem Mitarbeiter kam die Mail
  Mein Mann hat mit dem Support geredet
  Die Dame am Telefon nannte zwanzig Euro
  Der Kundendienst hat mir ein Etikett geschickt
  Ich hatte Montag einen Agenten im Chat
  Der Kollege meinte, ich soll die App löschen
  Ein Mensch hat den Antrag bereits geprüft
  Der Fahrer hat angerufen, er kommt später
  Die Mitarbeiterin hat meinen Namen falsch notiert
  Ich war mit der Zentrale verbunden, der Termin steht
  Danke an den Agenten
  Der Operator war sehr geduldig
  Euer Kundenservice ist spitze
  Grüße an die Teamleiterin
  Fünf Sterne für die Beraterin
  Es war schön, mit einem Menschen zu reden
  Danke für den Rückruf
  Danke fürs Verbinden vorhin, alles gelöst
  Eure Angestellten sind freundlich
  Wo kann ich den Mitarbeiter bewerten?
  Der Vorgesetzte hat das toll geregelt
  Dein Kollege hat mir sehr geholfen
  Ich arbeite im Kundenservice
  Ich bin selbst Berater
  Ich bin Angestellter, welcher Tarif passt?
  Ich brauche eine Bescheinigung für meinen Vorgesetzten
  Ich muss das mit meinem Chef besprechen
  Ich rede mit meiner Bank und melde mich
  Ich rufe später meinen Vermieter an
  Ich möchte einen Mitarbeiter aus der Lizenz entfernen
  Ich brauche Zugänge für zehn Mitarbeiter
  Kann ich einem Agenten eine Rolle zuweisen?
  Wie installiere ich den Monitoring-Agent?
  Mein Versicherungsagent hat die Police
  Was macht der Operator in der Suchformel?
  Der Task-Manager zeigt volle Auslastung
  Ich suche das Buch über Human Resources
  Für wie viele Menschen reicht das Zelt?
  Ist das Mittel für Menschen giftig?
  Ich bin kein Morgenmensch, bitte nachmittags liefern
  Ich brauche ein Ticket für eine Person
  Ich möchte einen Tisch für vier Personen
  Kann ich die versicherte Person ändern?
  Zeigt das Foto eine echte Person?
  Ich will meine persönlichen Daten ändern
  Kann ich das Ticket an jemanden weitergeben?
  Kann jemand mein Paket für mich abholen?
  Jemand hat sich in mein Konto eingeloggt
  Ich möchte jemandem Geld schicken
  Ich will jemanden einladen
  Wie viele Mitarbeiter hat eure Firma?
  Ich brauche einen Transfer zum Hotel
  Ich möchte mein Guthaben transferieren
  Überweise es auf mein Sparkonto
  Verbinde mein Konto mit PayPal
  Verbinde mich mit dem VPN
  Ich möchte die Kopfhörer verbinden
  Kann ich die Uhr mit dem Handy verbinden?
  Ist das mit Kosten verbunden?
  Ich brauche eine Verbindung nach Köln
  Leite mein Paket an die Filiale weiter
  Ich werde immer zur Startseite weitergeleitet
  Ich will meine Mails weiterleiten
  Mein Telefon stellt keine Anrufe durch
  Ich kann niemanden anrufen, die SIM spinnt
  Kann ich im Ausland telefonieren?
  Ich will meine Mailbox abrufen
  Gibt es einen Rückruf für diesen Kindersitz?
  Kann ich mit dem Lautsprecher sprechen?
  Sprich bitte Deutsch mit mir
  Ich möchte über die Lieferung reden
  Der Sensor spricht nicht an
  Gib mir die Sendungsnummer
  Hol das Paket bitte morgen ab
  Bring mich zur Kasse
  Stell mich auf Jahreszahlung um
  Ich brauche eine Leiter
  Ich will das Chefmesser
  Wechsel bitte zur Kartenzahlung
  Wann endet der Support für die Version?
  Der Größenberater zeigt M an
  Mensch, das wusste ich nicht
  Ich will meine Bestellung stornieren
  Ich will den Tarif wechseln
  Ich will mein Konto löschen
  Ich will eine neue Karte
  Ich will den Status wissen
  Ich will das umtauschen
  Ich will endlich mein Paket
  Ich will eine Antwort zur Garantie
  Ich will keinen Newsletter
  Ich will nicht mehr zahlen
  Ich will Widerspruch einlegen
  Ich will mehr Datenvolumen
  Ich möchte meine Adresse ändern
  Ich möchte umbuchen
  Ich möchte einen Schaden melden
  Ich möchte in Raten zahlen
  Ich möchte ein Einzelzimmer
  Ich möchte das Abo pausieren
  Ich möchte den Zählerstand durchgeben
  Ich möchte einen Gutschein einlösen
  Ich möchte mich abmelden
  Ich möchte bitte eine Kopie
  Ich möchte etwas nachbestellen
  Ich brauche ein Retourenetikett
  Ich brauche ein neues Passwort
  Ich brauche dringend die Rechnung
  Ich brauche einen Ersatzakku
  Ich brauche eine größere Größe
  Ich brauche meine PIN
  Ich brauche einen Liefertermin
  Ich brauche Hilfe beim Einloggen
  Ich brauche eine echte Lösung
  Ich brauche keine Versicherung
  Ich brauche es bis Freitag
  Ich benötige einen Kontoauszug
  Ich benötige eine Bestätigung
  Ich muss meine IBAN ändern
  Ich muss die Karte sperren
  Ich hätte gern einen Fensterplatz
  Ich hätte gern ein Angebot
  Ich verlange eine Entschädigung
  Ich bestehe auf Ersatz
  Kann ich bar bezahlen?
  Kann ich später auschecken?
  Kann ich meinen Hund mitbringen?
  Kann ich die Farbe ändern?
  Kann ich mein Limit erhöhen?
  Kann ich einen Rabatt bekommen?
  Kann ich mit Kreditkarte zahlen?
  Kann ich nicht einfach online kündigen?
  Kann ich Gepäck dazubuchen?
  Kann ich die Nummer behalten?
  Könnte ich eine Fristverlängerung haben?
  Darf ich die Packung öffnen?
  Könnten Sie den Code erneut senden?
  Würden Sie bitte die Mahnung prüfen?
  Wäre eine Lieferung am Samstag möglich?
  Warum kann ich nichts bestellen?
  Gibt es keine andere Zahlart?
  Wie erreiche ich die Einstellungen?
  Schick mir den Vertrag
  Lass mich das Datum ändern
  Erstattung bitte
  Ersatzkarte, sofort
  Sendungsverfolgung
  ich mochte kundigen
  brauch nen neuen router
  kann ich das zuruckschicken
  moechte guthaben aufladen
  Ja, bitte stornieren
  Keinen Teamleiter holen, danke
  Ein Sachbearbeiter muss da nicht ran
  Den Geschäftsführer will ich gar nicht
  Übergib das Gespräch nicht
  Bitte nichts eskalieren
  Ich warte nicht auf einen Agenten, mach du weiter
  Live-Support brauche ich nicht
  Menschliche Hilfe ist unnötig
  Es geht auch ohne Ansprechpartner
  Den Techniker im Chat brauche ich nicht mehr
  Nein, bitte nicht verbinden
  Ich muss doch keinen mehr sprechen
  Das Telefonat können wir streichen
  Es muss keine echte Person sein
  Ob Mensch oder Bot ist mir egal
  Ich komme ohne Kundenberater klar
  Die Filialleiterin hat es umgetauscht
  Der Spezialist fand keinen Fehler
  Mein Betreuer hat den Vertrag geschickt
  Die Buchhaltung hat sich schon gemeldet
  Der Verantwortliche hat sich entschuldigt
  Ich konnte gestern mit einem Berater reden
  Der Rückruf kam pünktlich
  Jemand vom Team hat es freigeschaltet
  Der Live-Agent gab mir diesen Code
  Ich wollte einen Menschen und bekam auch einen
  Großes Lob an den Sachbearbeiter
  Das Personal im Hotel war reizend
  Ich wollte nur dem Kundendienst danken
  Danke, dass sich jemand gekümmert hat
  Ich will Human Fall Flat herunterladen
  Ich brauche eine Personenwaage
  Ich möchte meinen Mitarbeiterausweis verlängern
  Ich will die Domain transferieren
  Verbinde die beiden Bestellungen
  Kann ich per Sprache suchen?
  Mein Vorgesetzter zahlt die Reise
  Ich rufe die Seite auf und sie bleibt leer
  Ich spreche für meine Mutter
frustration: |
  Das ist doch lächerlich
  nutzlos
  So ein Mist
  verdammte Scheiße
  boah ey
  Frechheit!
  Ich gebe auf
  Du verstehst überhaupt nichts
  Liest du eigentlich, was ich schreibe?
  DAS HABE ICH NICHT GEFRAGT
  Schon wieder falsch!
  Wir drehen uns im Kreis
  dümmster Bot aller Zeiten
  Wollt ihr mich verarschen?
  Das darf doch nicht wahr sein
  Mir reicht's
  Ich habe die Schnauze voll
  Mir platzt gleich der Kragen
  Ich bin stinksauer
  Na toll, noch ein Textbaustein
  Danke für nichts
  Super, wieder kaputt. Ganz großes Kino.
  Nur drei Wochen zu spät, Respekt
  Reine Zeitverschwendung
  Als würde man gegen eine Wand reden
  Saftladen
  Nie wieder bestelle ich bei euch
  Das ist absolut inakzeptabel.
  Ich bin über Ihr Vorgehen zutiefst verärgert.
  Wo zum Teufel bleibt mein Geld
  Abzocke ist das
  Spar dir die Entschuldigung
  Hör auf, mir denselben Link zu schicken
  Wie schwer kann das sein??
  Jeden Monat vermurkst ihr die Rechnung
  Ihr habt uns den Urlaub ruiniert
  es nervt einfach nur noch
  zum Kotzen
  Vergiss es, hat eh keinen Sinn mit dir
  Überhaupt nicht hilfreich, echt peinlich
  Das ist nicht in Ordnung, ganz und gar nicht
  Servicewüste vom Feinsten
  Ich krieg die Krise
  halt die Klappe
  unverschähmt sowas
  Die blöde App stürzt SCHON WIEDER ab
  Wofür bezahle ich euch eigentlich?
  Seit Wochen werde ich nur vertröstet, es ist eine Zumutung
  Haltet ihr mich für bescheuert?
  Meine Geduld ist am Ende
  katastrophe 😡
  Kriegt ihr auch mal irgendwas hin?
  Ich habe mir extra freigenommen und keiner kam, eine bodenlose Unverschämtheit
  alter was ein schrott
  Schämt euch
  Das ist ja wohl ein Witz
  Unfassbar, dieser Laden
  Ich könnte ausrasten
  Was für ein Murks
  Ihr raubt mir den letzten Nerv
  Jetzt langt's aber
  So eine Sauerei
  Kapierst du es nicht?
  Immer dieselbe Leier
  Ganz toll gemacht, jetzt ist alles weg
  Ich fühle mich veräppelt
  Unterirdischer Service
  Das kotzt mich an
  Geht's noch?
  Herrgott nochmal
  Was soll der Schwachsinn
  Ich bin es so leid
  Ein Armutszeugnis ist das
  Drei Stunden für nichts und wieder nichts
  Euch sind Kunden völlig egal
  So lasse ich nicht mit mir umgehen
  WARUM GEHT HIER NIE WAS
  aergerlich ohne ende
  Zum Verrücktwerden
  Deine Antworten sind eine Frechheit
  Ich bereue jeden Cent
  Inkompetenter geht es nicht
  Dieses Hin und Her macht mich wahnsinnig
  Wow, wieder nichts. Starke Leistung.
  Ich hab so einen Hals
calm: |
  Meine Karte funktioniert nicht
  Das Paket ist verspätet
  Ich kann mich nicht einloggen
  Es wurde wohl zweimal abgebucht
  Die Tasse kam kaputt an
  Hat leider nicht geklappt, gibt es noch eine Idee?
  Die Erstattung ist noch nicht da
  internet geht seit heute früh nicht
  Ich möchte kündigen
  Warum ist die Rechnung höher?
  nein
  Nö, danke
  Nein, die andere Adresse
  Nicht ganz, ich meinte März
  Das verstehe ich nicht, kannst du Schritt zwei erklären?
  Vergiss es, hab's gefunden
  Schade, aber okay
  Nicht ideal, aber Donnerstag geht auch
  Kann passieren
  Halb so wild, ich kann warten
  Ich bin nicht sauer, nur neugierig
  Etwas enttäuschend, aber verständlich
  VIELEN DANK!!!
  ES GEHT WIEDER!
  Wahnsinn, war das schnell!
  Super, genau das brauchte ich
  wie geil ist das denn
  WANN HABEN SIE GEÖFFNET
  gar nicht schlecht
  Sorry, blöde Frage
  Ich Idiot, es lag im Spam
  verdammt gutes Angebot
  Da kann man nicht meckern
  Tut mir furchtbar leid, ich habe mich vertippt
  Das reicht mir, danke
  Das Wetter ist mies, lieber liefern
  Ich will nicht nerven, aber ist es auf Lager?
  Hatte noch nie Ärger mit euch
  Habt ihr Müllbeutel?
  alles gut 😊
  Derselbe Fehler wie vorhin, Code 502
  Mist, mein Fehler
  Ist doch nicht deine Schuld
  Der Karton war eingedrückt, der Inhalt ist aber heil, wollte nur Bescheid geben
  Danke für alles
  Kein Stress, morgen reicht
  Die Seite lädt etwas langsam
  Ein Teil fehlt im Karton
  Das war nicht die richtige Größe
  Ich probiere es später nochmal
  Alles klar, dann warte ich
  Komisch, gestern ging es noch
  Unfassbar gut, danke!
  Ach so, mein Denkfehler
  Der Code ist abgelaufen
  Kein Grund zur Entschuldigung
  Leider immer noch offline
  Damit kann ich leben
  PERFEKT, SO MACHEN WIR ES
  Ich ärgere mich gar nicht
  Der Akku hält nicht lange
  Hm, das passt noch nicht ganz
  Krass, schon geliefert
  Ist nicht dringend
  Ich finde den Knopf nicht
  Schon gut, Fehler passieren
  Der Betrag scheint nicht zu stimmen
  Na gut, dann eben Freitag
  Ich freue mich wahnsinnig
  Nein, das brauche ich nicht
  Oje, falsche Nummer eingegeben
  Danke für die Geduld
  Beim zweiten Versuch ging es
  Ich warte seit Dienstag, gibt es Neues?
  passt scho
repeat: |
  Wie gesagt, die Adresse ist falsch
  Das habe ich dir schon gegeben
  nochmal: wo ist mein Paket
  Du hast meine Frage nicht beantwortet
  Hab ich doch gerade geschrieben
  Zum zweiten Mal, ich möchte kündigen
  Ich wiederhole: es wurde doppelt abgebucht
  Wie bereits erwähnt, läuft der Vertrag auf mich.
  steht oben
  Das hast du mich schon gefragt
  Meine Frage ist immer noch offen
  Wie oft soll ich es noch sagen
  Ich frage erneut nach der Rechnung
  Siehe meine letzte Nachricht
  hab ich schon dreimal erklärt
  Zurück zu meiner eigentlichen Frage: geht das?
  Ich sagte doch, es ist das blaue
  Hier noch einmal die Nummer: 48213
  Das hatten wir schon
  Auch wenn ich mich wiederhole, der Code kam nie an
