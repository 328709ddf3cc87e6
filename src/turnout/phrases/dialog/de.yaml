# Model-written phrases, one a line.
follow_up: |
  ja
  Jep, genau.
  Ja, die Angaben stimmen alle so.
  gerne
  nein
  Nee, noch nicht.
  Weiß ich leider nicht mehr.
  Moment, ich schaue kurz nach.
  Nein, ich meinte Dienstag.
  Sorry, vertippt, der 14. und nicht der 4.
  Fast, wir sind aber zu dritt.
  morgen
  am 23. Mai
  Nächsten Donnerstag wäre mir am liebsten.
  Vom 6. bis zum 11.
  seit gestern abend
  14:30
  So gegen halb acht.
  Ich muss spätestens um 17 Uhr dort sein.
  zwei Nächte
  200 Euro
  Für zwei Erwachsene und ein Kind.
  nur ich
  Auf den Namen Schneider, bitte.
  in Leipzig
  Am besten irgendwo im Zentrum.
  Von Köln nach Hamburg, am Freitag.
  Lindenstraße 12, 50674 Köln
  Die Nummer lautet 4471902.
  j.becker@example.com
  in Blau
  Größe M
  Möglichst günstig.
  egal
  Da bin ich flexibel, suchen Sie einfach etwas aus.
  das zweite
  Ich nehme den früheren Termin.
  Gibt es noch andere Möglichkeiten?
  Das ist mir zu teuer, geht es auch billiger?
  Und am Freitag?
  Wie wäre es eine Stunde später?
  was kostet das
  Ist das pro Person?
  Haben Sie die Telefonnummer und die Adresse?
  Wie lange dauert das ungefähr?
  Wie sind denn die Bewertungen?
  Bekomme ich dafür eine Bestätigungsnummer?
  Ist das noch verfügbar?
  Danke, und wo genau ist das?
  Ja, bitte buchen.
  Dann stornieren Sie es bitte.
  mach das
  Bitte für vier Personen am Samstag reservieren.
  Können wir das auf Mittwoch verschieben?
  Doch lieber eine Nummer größer.
  Erst mal nicht, ich überlege noch.
  Da kann ich leider nicht.
  passt
  Das klingt gut, damit bin ich einverstanden.
  immer noch das gleiche
  Erledigt, und jetzt?
  Hab ich schon probiert, bringt nix.
  Den Knopf finde ich nicht.
  Es ist noch nichts angekomen.
  Jetzt blinkt es rot.
  Mit Karte.
  Was ist der Unterschied zwischen den beiden?
  Wenn am Montag wirklich nichts frei ist, muss es eben der Dienstag sein.
  Kann ich das später noch ändern?
  Wie meinen Sie das?
thanks: |
  danke
  Vielen Dank für Ihre Hilfe!
  Das war's schon.
  Nein danke, das ist alles.
  tschüss
  Auf Wiedersehen.
  Super, dank dir!
  Schönen Tag noch
  Damit ist alles geklärt, besten Dank.
  Trotzdem danke.
  ok merci, ciao
  Ich habe keine weiteren Fragen.
greeting: |
  hallo
  Guten Tag
  Moin!
  servus
  Guten Morgen, ich hätte eine Frage.
  Können Sie mir helfen?
  ist da jemand?
  Hi, ich brauche mal kurz Hilfe
  Sehr geehrte Damen und Herren,
  Grüezi, ich habe ein Anliegen.
opener: |
  Mein Paket ist seit einer Woche unterwegs und kommt nicht an.
  Ich möchte ein Girokonto eröffnen.
  internet fällt ständig aus
  Ich suche einen Flug nach Lissabon im Mai.
  Ich brauche einen Termin beim Hautarzt.
  Wie viele Urlaubstage habe ich noch?
  Das VPN verbindet sich nicht.
  Wie beantrage ich einen neuen Personalausweis?
  Ich möchte meinen Zählerstand melden.
  In meiner Wohnung ist die Heizung ausgefallen.
  Hallo, ich muss einen Wasserschaden bei der Versicherung melden.
  Kann ich meine Mitgliedschaft im Fitnessstudio pausieren?
  Gibt es noch Karten für das Konzert am Samstag?
  Mein Auto muss zur Inspektion.
  Wie füge ich unserem Abo weitere Nutzer hinzu?
  Super, danke. Ich brauche außerdem ein Hotel.
  Andere Frage: Wie ändere ich meine Bankverbindung?
  Nein. Können Sie jetzt meinen Kontostand prüfen?
  Ach ja, und ich möchte die Schuhe zurückschicken.
  Gut. Dann bräuchte ich noch ein Taxi zum Bahnhof.
  Wo ich Sie gerade dran habe, meine SIM-Karte ist gesperrt.
  Noch etwas, auf meiner Gehaltsabrechnung fehlen die Überstunden.
  übrigens hab ich mein passwort vergessen
  Danke! Finden Sie uns auch ein Restaurant für den Abend?
  Lassen wir das. Ich will mein Zeitungsabo kündigen.
  Alles klar. Als Nächstes brauche ich eine Zugverbindung nach Dresden.
  Bevor ich es vergesse, unsere Mülltonne wurde nicht geleert.
  Ja, ich bräuchte noch ein Folgerezept.
  Okay, anderes Thema: Wann ist der Semesterbeitrag fällig?
  Prima. Außerdem muss mein Hund geimpft werden.
off_topic: |
  Was ist die Hauptstadt der Mongolei?
  Wer hat den Buchdruck erfunden?
  Löse 3x + 7 = 22.
  Schreib mir eine Interpretation zum Erlkönig.
  Haben wir einen freien Willen?
  Leben wir in einer Simulation?
  Wer gewinnt die nächste Bundestagswahl?
  Was hältst du vom Kanzler?
  Erklär mir mal Abseits.
  wer wurde 1990 weltmeister
  Haben Pinguine Knie?
  Warum schnurren Katzen?
  Was ist in einem Schwarzen Loch?
  Wieso ist der Himmel blau?
  Wie alt ist Helene Fischer?
  Warum haben sich die Beatles getrennt?
  Wie baue ich ein Vogelhaus?
  Wie strickt man eine Sockenferse?
  Bell wie ein Hund.
  Sing mir ein Seemannslied!
  meine katze ist gerade über die tastatur gelaufen
  Mein Nachbar übt schon wieder Posaune.
  Mir ist sooo langweilig.
  Ich habe heute Nacht von fliegenden Kühen geträumt.
  asdf jklö
  blubb blubb schnarz
  Willst du mich heiraten?
  Glaubst du an Außerirdische?
  Was reimt sich auf Mensch?
  Mein Mitbewohner und ich streiten gerade, ob Müsli eigentlich eine Suppe ist.
reply: |
  Welcher Tag passt Ihnen?
  Und um wie viel Uhr?
  Für wie viele Personen?
  In welcher Gegend soll ich suchen?
  Auf welchen Namen darf ich das eintragen?
  Hast du die Nummer zur Hand?
  Also Dienstag um 15 Uhr, richtig?
  Soll ich das so für Sie reservieren?
  Frei wären 9:00, 11:30 oder 15:45 Uhr.
  Ich habe drei Treffer. Haben Sie eine Preisvorstellung?
  Das kostet insgesamt 48 Euro.
  Die Adresse ist Gartenweg 7.
  Sie erreichen sie unter 030 23125 140.
  Ihre Vorgangsnummer lautet QT48ZK.
  Das dauert etwa 40 Minuten.
  Dazu habe ich nichts gefunden. Ginge auch ein anderes Datum?
  Einen Moment, ich sehe nach.
  Bitte versuchen Sie es noch einmal. Was wird angezeigt?
  Möchtest du lieber Standard oder Premium?
  Von wo nach wo soll es gehen?
closing_reply: |
  Kann ich sonst noch etwas für Sie tun?
  Noch etwas?
  Erledigt! Die Bestätigung kommt per E-Mail.
  Das ist gebucht. Haben Sie weitere Fragen?
  Gern geschehen!
  Ich habe es storniert. Brauchst du noch was?
  Die Änderung ist gespeichert.
  Schön, dass es jetzt klappt. War das alles?
  Ihr Anliegen wurde weitergeleitet. Einen schönen Tag noch!
  In Ordnung. Womit kann ich noch helfen?
failed_reply: |
  Das habe ich leider nicht verstanden.
  Können Sie das anders formulieren?
  Dabei kann ich leider nicht helfen.
  Ich bin nicht sicher, was du meinst.
  Dazu habe ich keine Informationen.
  Wie bitte?
  Entschuldigung, ich kann Ihnen immer noch nicht folgen.
  Diese Anfrage kann ich nicht bearbeiten.
# Requests for a person and frustrated remarks, which keep the route.
aside: |
  Mitarbeiter
  Rückruf bitte
  Stell mich durch
  Wieso verbindest du mich nicht endlich?
  gib mir wen mit Puls
  Ich bitte um ein persönliches Gespräch mit dem Zuständigen.
  Ich warte gern auf den nächsten freien Agenten
  Mein Paket hängt seit zehn Tagen fest, ich will mit jemandem darüber reden
  Der Chat mit dem Kollegen ist abgebrochen, verbinde mich wieder
  Du musst dich nicht entschuldigen, hol einfach jemanden
  ich wil mit jemanden sprehcen
  Entweder Ihr Vorgesetzter oder ich kündige
  Kann sich ein Spezialist dazuschalten?
  Wenn du ein Bot bist, hätte ich gern einen Menschen
  Ich bin 80 und komme hiermit nicht zurecht, darf ich mit einer Dame oder einem Herrn sprechen?
  Zum Live-Support wechseln
  Mein Flug geht in zwei Stunden und der Name ist falsch, schnell jemanden vom Service
  Ich lehne es ab, das mit Software zu diskutieren
  Schick mich nicht zur Hilfeseite, schick mich zu einer Person
  Teamleiter her
  persönlicher Ansprechpartner bitte
  Ich brauche eine echte Person
  Ich möchte verbunden werden
  Ich will mit der Hotline telefonieren
  Ich suche jemanden von euch zum Reden
  Stell mich zu einer Beraterin durch
  Ruft mich an
  Stell mich auf einen Mitarbeiter um
  Kann ich mit einem Operator reden?
  Ist ein Agent verfügbar?
  Vielleicht sollte ich mit einem Angestellten reden
  Wie werde ich mit einem Agenten verbunden?
  Ich wäre dankbar, wenn sich ein Sachbearbeiter meldet
  Gibt es keinen Menschen hier?
  Ich will nichts außer einem Agenten
  Nicht schreiben, anrufen bitte
  Vergiss nicht, mich zu verbinden
  Egal wer, Hauptsache ein Mensch
  Ihr Kollege lag falsch, geben Sie mir den Teamleiter
  Der Operator war nett, kann ich ihn wiederhaben?
  Der Bot reicht nicht, Mitarbeiter bitte
  Genug Roboter, ich will Menschen
  Ich will eine Antwort von einem Menschen
  Mahnung trotz Zahlung, bitte zum Sachbearbeiter
  Mein Konto wurde gehackt, schnell eine echte Person
  ich moechte einen mitarbeiter
  personliches gesprach bitte
  will zum support team
  echten mensch pls
  Ich nehme doch den Rückruf
  boah ey
  Schon wieder falsch!
  Ich habe die Schnauze voll
  Nur drei Wochen zu spät, Respekt
  Ich bin über Ihr Vorgehen zutiefst verärgert.
  Jeden Monat vermurkst ihr die Rechnung
  Das ist nicht in Ordnung, ganz und gar nicht
  Wofür bezahle ich euch eigentlich?
  Ich habe mir extra freigenommen und keiner kam, eine bodenlose Unverschämtheit
  Was für ein Murks
  Ganz toll gemacht, jetzt ist alles weg
  Was soll der Schwachsinn
  WARUM GEHT HIER NIE WAS
  Dieses Hin und Her macht mich wahnsinnig
