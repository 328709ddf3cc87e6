# Model-written phrases, one a line.
person: |
  agente
  humano por favor
  operador!!
  asesor
  persona real
  UN SUPERVISOR YA
  atención al cliente
  chat en vivo
  llámenme
  ajente porfa
  Quiero hablar con una persona
  Pásame con una asesora
  ¿Me puede comunicar con un ejecutivo?
  Transfiéreme, por favor
  No necesito un bot, necesito un humano
  No quiero un enlace, quiero un agente
  No quiero hablar con una máquina
  ¿Por qué no puedo hablar con nadie?
  ¿Por qué no me transfieres de una vez?
  ¿Hay alguien ahí que no sea un programa?
  ¿Quién manda aquí? Que se ponga
  ¿Puede llamarme alguien?
  Solicito que me devuelvan la llamada hoy
  Alguien de carne y hueso, por favor
  alguien que respire, si puede ser
  Llama a tu jefe
  Exijo hablar con el gerente
  Escalen mi caso a un coordinador
  ¿Puede seguir un compañero tuyo?
  ¿Sería tan amable de derivarme a un gestor?
  Ruego me pongan en contacto con un miembro de su equipo.
  ¿Cómo me salto este robot?
  ¿Qué hay que escribir para que conteste un humano?
  Basta de respuestas automáticas, quiero un empleado
  nada de chatbots
  Bot no, humano sí
  Espero a que se libere un representante
  Ponme en la cola para soporte en vivo
  Páseme con facturación
  Quiero contactar con alguien de reclamaciones
  ¿Puede entrar un técnico a este chat?
  Esto debería verlo una persona
  Mi paquete lleva diez días parado y quiero hablarlo con alguien
  Me cobraron doble. Un asesor, por favor.
  Estamos en el hotel y no aparece la reserva, necesito que me atienda alguien ya
  La factura está mal, ¿puedo revisarla con una persona de verdad?
  Cuenta bloqueada y el correo no llega, comuníqueme con soporte
  Ayer me atendió Lucía y quiero volver a hablar con ella
  Se cortó el chat con el agente, conéctame otra vez
  Cambié de idea, mejor un humano
  sí, pásame
  No gracias, prefiero una persona
  No me voy sin hablar con el encargado
  Deja de adivinar y derívame
  No hace falta que te disculpes, solo trae a alguien
  Sin un asesor esto no se arregla
  ¿No pueden darme un telefonazo?
  che, pasame con alguien posta
  kiero ablar con una persona
  q me atienda alguien xfa
  nesecito un acesor
  oye wey comunícame con un humano
  una persona, joder
  Bot inútil. Operadora.
  Por tercera vez: un agente
  ¿Dónde está el asesor que pedí?
  O me pasa con su superior o me doy de baja
  Sin ofender, pero prefiero tratar con gente
  Gracias, pero igual quiero verlo con su personal
  ¿Cómo contacto a un ser humano en su empresa?
  ¿A qué número marco para que conteste una persona?
  Cédele la conversación a un colega
  ¿Puede unirse un especialista?
  Necesito a alguien con autoridad para decidir
  Quiero a alguien de más arriba
  ¿Está la directora? Quiero decirle algo
  ¿Con quién más puedo hablar?
  Otra persona, no la IA
  Si eres un robot, búscame un humano
  Mi problema no está en el menú, operador
  Que alguien me contacte personalmente
  Espero la llamada de un responsable en una hora
  Quisiera platicar con un representante
  ¿Me podés derivar con un operador?
  Tengo 80 años y no me aclaro, ¿me atiende una señorita o un señor?
  Esto solo lo hablo con un trabajador
  No me importaría hablar con un asesor
  ¿De verdad no hay nadie con quien hablar?
  Todavía no me has transferido
  requiero atención humana
  Salir del asistente y hablar con el equipo
  Correo no, quiero una llamada
  Tú no, un agente
  Sí necesito un humano
  ¿Me puede ayudar una persona real con el pedido?
  Mi vuelo sale en dos horas y el nombre está mal, rápido, alguien de la compañía
  Ya reinicié todo y leí la guía dos veces, así que ahora me gustaría conversar con uno de sus expertos
  Es por la cuenta de mi padre fallecido y prefiero tratarlo con una persona
  con la centralita por favor
  Quiero atención personalizada, de un humano
  Dile a tu supervisor que quiero hablarle
  Me niego a discutir con un software
  humano humano HUMANO
  Ponme con el departamento de bajas
  Antes de renovar quiero negociar con un comercial
  buenas, ¿queda algún teleoperador? necesito uno
  No me mandes a la ayuda, mándame con alguien
  Quiero a mi ejecutivo de cuenta ahora
  Súbelo a segundo nivel
  No cierres, sigo queriendo un agente
  Una operadora, por favor
  ¡encargado!
  un empleado porfa
  un asesor de verdad
  agente humano
  asistencia humana
  el gerente, rápido
  representante
  servicio al cliente por favor
  alguien, por favor
  un ejecutivo ahora
  con un asesor
  solicito llamada
  agente en vivo
  cualquier humano
  Necesito un asesor
  Necesito una persona real
  Necesito hablar con un operador
  Me hace falta un supervisor
  Quiero hablar con atención al cliente
  Quiero hablar con el responsable
  Quiero que me transfieran
  Deseo que me comuniquen con alguien
  Quiero que me llamen
  Pido una llamada de un agente
  Tengo que hablar con alguien
  Quisiera conversar con un empleado
  Ocupo un ejecutivo
  Insisto en hablar con un humano
  Exijo un encargado
  Me gustaría tratar con el director
  Quiero chatear con un agente
  Busco contactar a una asesora
  Me urge un representante
  Quiero que me atienda un ser humano
  Pásame con un agente
  Páseme con servicio al cliente
  Páseme a su jefa
  Transfiéreme a un humano
  Transfiérame con el supervisor
  Conéctame con un operador
  Conécteme con una persona real
  Comunícame con alguien
  Ponme en contacto con un empleado
  Llama a un asesor
  Llame a su encargado
  Llámenme al celular
  Derívame a soporte técnico
  Que venga un responsable
  Que intervenga un humano
  Dame un agente
  Déjame hablar con alguien
  Cámbiame a un asesor
  Consígueme un representante
  Manda a un compañero a este chat
  Póngame con una persona competente
  Avisa a un agente de que lo espero
  ¿Puedo hablar con un empleado?
  ¿Me pones con un operador?
  ¿Se puede contactar al supervisor?
  ¿Podría llamarme una asesora?
  ¿Podrías transferirme?
  ¿Le importaría pasarme con alguien?
  ¿Sería posible conversar con un humano?
  ¿Hay algún agente disponible?
  ¿Tendrá un asesor un minuto para mí?
  ¿Hay alguien de atención al cliente con quien hablar?
  ¿Puedo hacerlo con un agente mejor?
  ¿Hay forma de hablar por teléfono con alguien?
  Estaría bien que siguiera un empleado
  Creo que mejor hablo con un asesor
  Estaría más tranquila con una persona real
  Agradecería una llamada de ustedes
  Si no es molestia, un humano
  Me parece que necesito un operador
  ¿Cómo me comunico con un agente?
  ¿Dónde puedo escribirle a una persona de verdad?
  ¿Me lo puede explicar un humano?
  Le agradecería que me pasara con un responsable
  Ya es hora de que entre un asesor
  Esto es para tu supervisor, pásamelo
  Un agente me vendría bien
  Aquí hace falta un humano
  Favor de transferirme con un ejecutivo
  Ojalá pudiera hablar con alguien
  ¿Me regala un asesor, por favor?
  Quería que me atendiera una persona, si se puede
  ¿No puedo simplemente hablar con un empleado?
  ¿No hay ningún humano aquí?
  ¿Ningún asesor está libre?
  ¿No me puedes pasar con un agente?
  ¿Por qué nadie me llama? Sigo esperando
  No logro contactar a un asesor, ayúdame
  No quiero otra cosa que un operador
  No hablaré más que con un humano
  Mañana no, un asesor ahora
  Nada de formularios, una persona
  No más preguntas frecuentes, transfiéreme
  No necesito un tutorial sino un agente
  No quiero un cupón, quiero al gerente
  No me escriban, llámenme
  Sin un humano no avanzo
  No puedo esperar más, pásame con alguien
  No canceles, sigo esperando al agente
  Olvida el enlace, llama a un asesor
  No olvides comunicarme con el operador
  No está resuelto, un empleado por favor
  No, quiero servicio al cliente
  No digo nada más hasta que venga un humano
  ¿Nadie puede atenderme?
  El agente no, su superior
  Me da igual quién, pero una persona
  Solo un asesor puede arreglarlo, pásame uno
  ¿No tendrán un operador por ahí?
  El agente dijo lunes y nada, pásame con él
  La asesora prometió llamar, quiero hablarle ya
  Hablé con alguien ayer y lo necesito otra vez
  El operador me colgó, otro por favor
  Su compañero se equivocó, páseme con el jefe
  Atención al cliente me dijo que volviera, transfiéreme
  Me transfirieron y se cortó, hazlo de nuevo
  Vino el técnico pero necesito un asesor
  Antes no quería un humano, ahora sí
  Perdí su llamada, vuelvan a llamarme
  La ejecutiva fue amable, ¿me la pasas de nuevo?
  En la tienda me dijeron que pidiera un agente, así que eso
  El supervisor lo autorizó, que se ponga
  Mandé tres correos, ahora quiero a alguien
  Mi agencia no responde, necesito a un empleado suyo
  Gracias por el dato, ahora un agente
  El bot no me basta, un asesor
  Prefiero hablar con un humano que contigo
  Mejor un operador que un chatbot
  Esto no lo hablo con una IA
  Apaga el bot y llama a alguien
  Tú no puedes ayudarme, un empleado sí
  Harto de robots, quiero gente
  Ya no quiero escribirle a una contestadora
  Un humano en vez de la máquina
  Un asesor virtual no, uno real
  No me entiendes, pásame con alguien
  Quiero que responda un ser humano
  No me fío del bot, una asesora
  Déjale el sitio a un agente
  La transferencia no llegó, necesito un asesor
  El wifi no conecta, conéctame con un técnico
  Llegó otro producto, quiero hablar con alguien
  El cajero se tragó la tarjeta, un agente ya
  Me reclaman algo pagado, páseme con un gestor
  Vuelo cancelado, operador por favor
  Sin señal desde el martes, llámenme de una vez
  Falta mi abono, que lo revise un humano
  Quiero darme de baja con un asesor
  Este precio es un abuso, quiero al encargado
  Me hackearon, rápido una persona real
  Otra vez averiado, transfiéreme a reclamos
  El traslado no vino, pónganme a alguien al teléfono
  Para la devolución quisiera un empleado
  La app se cierra, ¿puede seguir un compañero?
  Llevo una hora esperando un agente, ¿viene ya?
  pasame con un operador
  comunicame con atencion al cliente
  transfiereme a un ejecutivo
  llamenme xfa
  conectame con alguien
  kiero un umano
  hablar con asesor
  nesesito hablar con alguien
  ai algun agente
  me pasas cn una persona
  derivame con un representante
  servisio al cliente
  hola un asesor porfis
  contactar agente
  chatear con humano
  yo querer hablar jefe
  una persona d verdad
  q me llame alguien
  asesoria con una persona
  quiero hablar con algn
  Pasame con un operador, dale
  ¿Me comunicás con alguien?
  Póngame con el servicio técnico
  Trae a alguien que sepa
  Al final sí acepto la llamada
  Sí, con un asesor
not_person: |
  No necesito un humano
  No hace falta que me transfieras
  No me pases con nadie
  Así está bien, sin agente
  No necesito un humano, me basta el bot
  No quiero un agente, quiero un enlace
  Humano no, bot sí
  No quiero hablar con nadie
  No me llamen
  sin llamada, gracias
  No es necesario escalarlo
  No molestes a tu jefe por esto
  ¿Puedo hacerlo sin hablar con un asesor?
  Olvida lo del agente, ya funciona
  Nunca pedí un operador
  Cancela la transferencia al asesor, ya lo resolví
  Prefiero seguir contigo
  no ocupo asesor solo mi saldo
  El agente dijo que el lunes
  Ayer hablé con alguien y ya estaba enviado
  Tu compañera me dio este folio
  El supervisor ya aprobó el reembolso
  Según atención al cliente no tiene costo
  Me pasaron con ventas la semana pasada y quedó resuelto
  Alguien de ustedes llamó para confirmar el horario
  El viernes cambié la dirección por el chat en vivo
  Vino el técnico y cambió el router
  Habrá sido un error humano
  ¿Cuál es su política de recursos humanos?
  ¿Es apto para consumo humano?
  El captcha me pide demostrar que soy humano
  Reservó mi agente de viajes
  El agente inmobiliario pide un comprobante
  ¿Qué agente limpiador sirve para mármol?
  Quiero cambiar de operador y conservar mi número
  ¿El operador turístico tiene seguro?
  Mi gestor de contraseñas no rellena nada
  Soy gerente de proyecto y necesito permisos
  Mi jefa necesita el recibo
  Primero tengo que hablar con mi marido
  Quiero transferir dinero
  pasar mis datos al celular nuevo
  ¿Incluye el traslado al aeropuerto?
  conectar mi impresora
  Conéctame al wifi
  ¿Por qué no puedo conectarme?
  Pásame el enlace de pago
  Pásame al plan más barato
  Ponme en lista de espera
  Una reserva para una persona
  ¿Cuánto es por persona?
  ¿Puedo pagar en persona?
  Quiero añadir a otra persona
  No había nadie cuando vino el repartidor
  Alguien me robó la tarjeta
  ¿Tiene que haber alguien en casa?
  Busco un regalo para alguien
  Llámame un taxi
  Llámame Dani
  Se me cortan las llamadas
  ¿Cómo se llama esta pieza?
  Quiero hablar de mi factura
  ¿Hablas francés?
  ¿Podemos platicar de los precios?
  ¿Hay música en vivo?
  ¿Es piel de verdad?
  ¿Dónde veo mi número de cliente?
  Busco un soporte para la tele
  ¿Qué es el cargo por servicio?
  ¿Hay descuento para empleados?
  Quiero dar de alta a un trabajador en la cuenta
  Mi colega no puede entrar
  Quiero un préstamo personal
  ¿Cuál es el teléfono del restaurante?
  Búscame un médico cerca
  Necesito un fontanero
  ¿Me recomiendas un abogado?
  ¿Hace falta un especialista para instalarlo?
  ¿Me ayudas con mi pedido?
  Necesito ayuda
  ayuda porfa
  Tengo una consulta
  ¿Me asesoras con la talla?
  factura!!
  Exijo un reembolso
  Su asesora fue un encanto
  Felicidades a todo el personal
  Dale las gracias al agente de esta mañana
  Casi pareces una persona real
  Gracias por la charla
  No quiero esta máquina, la devuelvo
  Quiero un robot de cocina
  No quiero renovación automática
  ¿Por qué no oigo a nadie en las videollamadas?
  ¿Quién es responsable de pagar la aduana?
  ¿Están contratando teleoperadores?
  el acesor me dijo q era gratis
  No será preciso un representante.
  No traigas a nadie, lo vemos aquí
  Le di a agente sin querer
  No hace falta que nadie me contacte
  No me importa hablar con una máquina
  Soy el representante legal del titular
  ¿Cómo pongo un chat en vivo en mi web?
  ¿Puede conducir el coche alguien más?
  Qué bien no haber tenido que llamar
  En mayo vi lo de la mudanza con una ejecutiva y solo quiero confirmar la fecha de alta
  No quiero que me deriven, solo dime el precio
  Quiero mi estado de cuenta ahora mismo
  Sácame de la cola, ya no necesito al asesor
  No necesito un asesor
  No necesito una persona real
  No necesito hablar con un operador
  No me hace falta un supervisor
  No quiero hablar con atención al cliente
  No quiero hablar con el responsable
  No quiero que me transfieran
  No deseo que me comuniquen con nadie
  No quiero que me llamen
  No pido ninguna llamada
  No tengo que hablar con nadie
  No quisiera conversar con un empleado
  No ocupo un ejecutivo
  No insisto en lo del humano
  No estoy pidiendo un encargado
  No me pases con un agente
  No me transfieras a un humano
  No me conectes con un operador
  No me comuniques con nadie
  No llames a un asesor
  No llame a su encargado
  No me derives a soporte
  Que no venga ningún responsable
  Que no intervenga un humano
  Nada de asesores
  Operador no, por favor
  ¿Un empleado? No, gracias
  Un humano no es necesario
  Un asesor sería exagerar
  Paso de hablar con un agente
  Ahórrame la centralita
  Transferirme es innecesario
  Para esto sobra el supervisor
  No tengo ganas de hablar con alguien
  Hablar con un humano no me interesa
  Nadie tiene que intervenir
  Ni falta que hace un representante
  Evita transferirme
  No requiero atención humana
  Ni loco llamo a un agente
  Esto no es para el gerente
  Yo no quería un empleado
  Me niego a que me llamen
  Sin asesor, gracias
  Ya no necesito al agente
  Deja lo del asesor
  Al final sin humano, ya lo encontré
  Cancelen la llamada
  Quítame de la fila de espera
  Retiro lo de hablar con el gerente
  Quería hablar con alguien pero ya funciona
  Dile a la asesora que ya no
  Espera, no me transfieras
  Ya no hace falta el operador
  Lo arreglé solo, que nadie me llame
  Creí que necesitaba un humano, pero no
  Borra mi solicitud a servicio al cliente
  Tu compañero ya no tiene que entrar
  Llegó el paquete, sobra el asesor
  Antes quería un humano, ahora ya no
  ya no kiero operador
  no nesesito asesor
  no me pases cn nadie xfa
  siempre no quiero el agente
  Con el bot me sobra
  Prefiero hablar contigo que con un humano
  Mejor un chatbot que un operador
  La máquina en vez de un humano me va bien
  Tú puedes ayudarme, sin empleados
  Me quedo con el asistente virtual
  Prefiero hacerlo yo que con un asesor
  ¿Puedo darme de baja sin llamar?
  Quiero resolverlo sin agente
  Una respuesta automática me sirve
  Una persona no, solo el formulario
  No necesito un agente sino un tutorial
  No me llamen, escríbanme
  Eres más rápido que un operador
  Explícamelo tú, no atención al cliente
  Volver al bot, por favor
  Quiero evitar hablar con un asesor
  El agente dijo que tardaría tres días
  La asesora me prometió un abono
  Un empleado restableció mi contraseña
  El operador tomó mis datos
  Ya hablé con un humano
  Llamé a servicio al cliente ayer
  Una persona real me lo confirmó
  El supervisor me devolvió la llamada
  Me pasaron con soporte y lo arreglaron
  Me comunicaron con un agente que lo resolvió
  Un dependiente me recomendó este modelo
  Alguien me dijo que el envío era gratis
  El gestor quería una foto, aquí está
  En la centralita me aconsejaron reiniciar
  Como acordé con su gerente, adjunto el recibo
  El encargado cerró el caso
  ¿Es cierto lo que dijo el asesor?
  El agente prometió un cupón, ¿dónde lo veo?
  El correo llegó después de hablar con el empleado
  Mi esposa platicó con un representante
  La señorita del teléfono dijo veinte euros
  Atención al cliente me mandó una etiqueta
  Chateé con un agente el lunes
  Tu compañero me hizo reinstalar la app
  Un humano ya revisó mi solicitud
  Llamó el repartidor, viene más tarde
  La operadora anotó mal mi apellido
  Me atendió un ejecutivo y quedó la cita
  Gracias al agente
  El operador tuvo mucha paciencia
  Su servicio al cliente es excelente
  Saludos a la supervisora
  Cinco estrellas para el asesor
  Fue un gusto hablar con un humano
  Gracias por llamarme
  Gracias por transferirme ayer, quedó resuelto
  Sus empleados son muy amables
  ¿Dónde califico a la asesora?
  El encargado lo manejó muy bien
  Tu compañero me ayudó muchísimo
  Trabajo en atención al cliente
  Yo también soy asesor
  Soy empleado, ¿qué plan me conviene?
  Necesito un justificante para mi supervisor
  Tengo que hablarlo con mi jefe
  Hablo con mi banco y vuelvo
  Mañana llamo a mi casero
  Quiero quitar a un empleado de la licencia
  Necesito accesos para diez trabajadores
  ¿Puedo asignarle un rol a un agente?
  ¿Cómo instalo el agente de respaldo?
  Mi agente de seguros tiene la póliza
  ¿Qué operador uso en la fórmula?
  El gestor de descargas se congela
  Busco un atlas del cuerpo humano
  ¿Es tóxico para los humanos?
  Quiero una peluca de cabello humano
  Quiero un asiento en clase ejecutiva
  Necesito un boleto para una persona
  Quiero una mesa para cuatro personas
  ¿Puedo cambiar a la persona asegurada?
  ¿La de la foto es una persona real?
  Quiero cambiar mis datos personales
  ¿Puedo pasarle mi entrada a alguien?
  ¿Puede recoger alguien el paquete por mí?
  Alguien entró en mi cuenta
  Quiero enviarle dinero a alguien
  Quiero invitar a alguien
  ¿Cuántos empleados tienen?
  Necesito hacer una transferencia
  Quiero transferir mi línea
  Transfiéreme el saldo a la cuenta de ahorro
  Conecta mi cuenta con PayPal
  Conéctame a la VPN
  Quiero conectar mis audífonos
  ¿Puedo conectar el reloj con el móvil?
  Quiero comunicar un cambio de domicilio
  ¿Puedo pasar por la tienda?
  Deriven mi paquete a la sucursal
  Me redirige a la página de inicio
  ¿Cómo activo el desvío de llamadas?
  No puedo llamar a nadie, falla la SIM
  ¿Puedo llamar desde el extranjero?
  Me llamo Andrés
  Ponme un recordatorio de pago
  Me llama la atención esa oferta
  ¿Puedo hablarle al altavoz?
  Háblame en español
  Quisiera hablar del envío
  Hábleme de la garantía
  Dame el número de guía
  Pásame la factura en PDF
  Llévame al carrito
  Cámbiame al pago anual
  Ya he encargado el sofá
  Quiero la habitación superior
  Factura a nombre de persona física
  ¿Cuándo acaba el soporte de esta versión?
  Mi asesor fiscal pide el certificado
  ¿Qué material han empleado?
  Quiero cancelar mi pedido
  Quiero cambiar de tarifa
  Quiero borrar mi cuenta
  Quiero una tarjeta nueva
  Quiero saber el estado
  Quiero cambiarlo por otro
  Quiero mi paquete de una vez
  Quiero una respuesta sobre la garantía
  No quiero publicidad
  No quiero seguir pagando
  Quiero disputar un cargo
  Quiero más gigas
  Quisiera modificar mi dirección
  Quisiera mover mi vuelo
  Quiero reportar un siniestro
  Me gustaría pagar a plazos
  Me gustaría una habitación individual
  Deseo pausar la suscripción
  Quiero dar la lectura del contador
  Quisiera canjear un cupón
  Deseo anular el registro
  Quisiera un duplicado, por favor
  Quiero pedir lo mismo otra vez
  Necesito una etiqueta de devolución
  Necesito una contraseña nueva
  Me urge la factura
  Necesito una batería de repuesto
  Necesito una talla más
  Necesito mi PIN
  Necesito una fecha de entrega
  Necesito ayuda para entrar
  Necesito una solución real
  No necesito el seguro
  Lo necesito para el viernes
  Ocupo un comprobante
  Necesito una confirmación
  Tengo que cambiar mi IBAN
  Tengo que bloquear la tarjeta
  Quisiera ventanilla
  Me gustaría una cotización
  Exijo una compensación
  Insisto en el reemplazo
  ¿Puedo pagar en efectivo?
  ¿Puedo dejar la habitación más tarde?
  ¿Puedo ir con mi perro?
  ¿Puedo cambiar el color?
  ¿Puedo subir mi límite?
  ¿Me pueden hacer un descuento?
  ¿Se puede pagar con débito?
  ¿No puedo simplemente cancelar en línea?
  ¿Puedo añadir una maleta?
  ¿Puedo conservar el número?
  ¿Podría tener una prórroga?
  ¿Puedo abrir el empaque?
  ¿Me puede reenviar el código?
  Favor de revisar mi cobro
  ¿Sería posible entregar el sábado?
  ¿Por qué no puedo comprar nada?
  ¿No hay otra forma de pago?
  ¿Cómo llego a los ajustes?
  Mándame el contrato
  Déjame cambiar la fecha
  reembolso por favor
  tarjeta de reposición ya
  rastrear envío
  kiero mi devolucion
  nesesito otro modem
  puedo devolverlo manana
  quiero recargar saldo xfa
  Sí, cancélalo
  No busques al coordinador
  Un gestor no tiene que meterse
  No quiero al director para nada
  No cedas la conversación
  No escalen nada
  No espero a ningún agente, sigue tú
  El chat en vivo no me hace falta
  No se requiere intervención humana
  Se puede sin representante
  Ya no ocupo al técnico
  No, no me pases
  Ya no tengo que hablar con ninguno
  Olvidemos la llamada
  No tiene que ser una persona real
  Humano o bot, me da igual
  Me apaño sin teleoperador
  La directora hizo el cambio
  El especialista no encontró fallas
  Mi ejecutivo envió el contrato
  Facturación ya me respondió
  El responsable se disculpó
  Ayer pude hablar con un asesor
  La llamada llegó puntual
  Alguien del equipo lo desbloqueó
  El representante me dio este código
  Pedí un humano y me atendió uno
  Mis felicitaciones al gestor
  El personal del hotel fue encantador
  Solo quería agradecer a servicio al cliente
  Gracias, alguien ya se ocupó
  Necesito una carta para recursos humanos
  Quiero una cama de una persona
  Quiero renovar mi credencial de empleado
  Quiero transferir mi dominio
  Ponme los dos pedidos juntos
  Busco el centro comercial
  Mi superior paga el viaje
  Llamo a la API y no responde
  Hablo en nombre de mi madre
frustration: |
  Esto es ridículo
  inútil
  joder
  qué mierda
  uf, otra vez lo mismo, qué pesadez
  ¡Qué vergüenza de empresa!
  Me rindo
  No entiendes nada de nada
  ¿Tú lees lo que escribo?
  ESO NO ES LO QUE PREGUNTÉ
  ¡Mal otra vez!
  Estamos dando vueltas en círculo
  bot estúpido
  ¿Me están tomando el pelo?
  No puede ser tanta incompetencia
  Ya basta
  Estoy hasta las narices
  Me estás sacando de quicio
  Estoy furiosa
  Genial, otra respuesta enlatada
  Gracias por nada
  Bravo, roto de nuevo. Qué cracks.
  Solo tres semanas tarde, qué eficiencia
  Vaya pérdida de tiempo
  Es como hablarle a la pared
  pésimo servicio
  No les vuelvo a comprar en la vida
  Es sencillamente inaceptable.
  Estoy indignado con el trato recibido.
  Dónde carajo está mi plata
  Son unos estafadores
  Ahórrate las disculpas
  Deja de mandarme el mismo enlace
  ¿¿Tan difícil es??
  Todos los meses la cagan con la factura
  Nos arruinaron las vacaciones
  ya me tienen harto
  pinche app no sirve para nada
  Déjalo, contigo es imposible
  Nada útil, da pena
  No, no está bien, para nada
  me tienen podrido
  No aguanto más
  cállate ya
  es una berguenza
  La maldita página se cayó OTRA VEZ
  ¿Para qué les pago?
  Semanas dándome largas, es insoportable
  ¿Me ven cara de tonto?
  Se me acabó la paciencia
  un desastre 😡
  Con ustedes nunca funciona nada
  Pedí el día libre y no vino nadie, es una falta de respeto
  esto es un chiste o qué
  Váyanse al diablo
  Esto es el colmo
  No me lo puedo creer, qué chapuza
  Estoy que exploto
  Vaya porquería
  Me tienen hasta la coronilla
  Ya estuvo bueno de excusas
  Menudo timo
  ¿Lo haces a propósito?
  Siempre el mismo cuento
  Muy bien, ahora se borró todo. Genios.
  Me siento estafada
  Un servicio de cuarta
  Qué bronca me da
  ¿¿Es en serio??
  Por Dios, qué desesperación
  Qué carajos es esto
  Estoy hasta la madre
  Es una tomadura de pelo
  Tres horas tiradas a la basura
  Los clientes les importan un pepino
  No voy a tolerar este trato
  POR QUÉ NADA FUNCIONA
  q rabia d verdad
  Es para volverse loco
  Tus respuestas son un insulto
  Me arrepiento de cada peso
  Panda de ineptos
  Tanta vuelta me tiene negro
  Guau, otra vez mal. Qué talento.
  Qué coraje con ustedes
calm: |
  Mi tarjeta no funciona
  El paquete viene con retraso
  No puedo iniciar sesión
  Creo que me cobraron dos veces
  Una taza llegó rota
  No funcionó, ¿alguna otra idea?
  El reembolso aún no aparece
  sin internet desde la mañana
  Quisiera darme de baja
  ¿Por qué subió la factura?
  no
  No, gracias
  No, la otra dirección
  No exactamente, me refería a marzo
  No entiendo el paso dos, ¿me lo explicas?
  Déjalo, ya lo encontré
  Qué pena, pero vale
  No es lo ideal, pero el jueves me sirve
  Son cosas que pasan
  Ni modo, puedo esperar
  No estoy enojado, solo tengo curiosidad
  Un poco decepcionada, pero lo entiendo
  ¡¡¡MUCHAS GRACIAS!!!
  ¡YA FUNCIONA!
  ¡Increíble, qué rapidez!
  Genial, justo lo que buscaba
  está brutal, me encanta
  A QUÉ HORA ABREN
  nada mal
  Perdón, pregunta tonta
  Qué idiota soy, estaba en spam
  joder qué bueno, gracias
  No me puedo quejar
  Soy un desastre con la tecnología, vamos despacio
  Con eso me basta, gracias
  Hace un tiempo horrible, mejor a domicilio
  Perdona la molestia, ¿hay existencias?
  Nunca tuve problemas con ustedes
  ¿Venden bolsas de basura?
  todo bien 😊
  El mismo error de antes, código 502
  Uy, me equivoqué
  No es culpa tuya
  La caja venía abollada pero lo de dentro está bien, era solo por avisar
  Gracias por todo
  Sin prisa, mañana está bien
  La página va algo lenta
  Falta una pieza en la caja
  No era la talla correcta
  Lo intento más tarde
  Entendido, espero
  Qué raro, ayer funcionaba
  ¡Qué locura, es comodísimo!
  Ah vale, leí mal
  El código caducó
  No tienes que disculparte
  Sigue sin conexión, por desgracia
  Me las arreglo así
  PERFECTO, QUEDAMOS ASÍ
  No me molesta para nada
  La batería dura poco
  Mmm, todavía no es eso
  Guau, ya llegó
  No es urgente
  No encuentro el botón
  Cualquiera se equivoca
  El importe parece incorrecto
  Bueno, el viernes entonces
  Me muero de ganas de estrenarlo
  No, eso no hace falta
  Ups, número equivocado
  Gracias por la paciencia
  Al segundo intento entró
  Espero desde el martes, ¿hay novedades?
  tranqui no pasa nada
repeat: |
  Como dije antes, la dirección está mal
  Ya te lo di
  de nuevo: dónde está mi paquete
  No respondiste a mi pregunta
  Lo acabo de escribir
  Por segunda vez, quiero cancelar
  Repito: me cobraron doble
  Como ya indiqué, el contrato está a mi nombre.
  lo puse arriba
  Eso ya me lo preguntaste
  Mi pregunta sigue sin respuesta
  Cuántas veces tengo que decirlo
  Vuelvo a pedir la factura
  Mira mi mensaje anterior
  ya t lo explique tres veces
  Insisto en mi pregunta: ¿es reembolsable?
  Te dije que era el azul
  Ahí va otra vez el número: 48213
  Eso ya lo hablamos
  Reitero que el código nunca llegó
