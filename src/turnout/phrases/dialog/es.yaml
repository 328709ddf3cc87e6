# Model-written phrases, one a line.
follow_up: |
  sí
  Eso es, exacto.
  Sí, todos los datos están bien.
  claro
  no
  Todavía no.
  no me acuerdo
  Un momento, que lo busco.
  No, dije el martes.
  Perdón, el 14, no el 4.
  Casi, al final somos tres.
  mañana
  el 23 de mayo
  El jueves que viene me vendría mejor.
  Del 6 al 11.
  desde anoche
  14:30
  Sobre las siete y media.
  Tengo que estar allí antes de las cinco.
  dos noches
  800 pesos
  Para dos adultos y un niño.
  solo yo
  A nombre de Lucía Herrera, por favor.
  en Guadalajara
  Mejor por el centro.
  De Sevilla a Valencia, el viernes.
  Calle del Olmo 12, 3.º B
  El número es 4471902.
  m.ortega@example.com
  en azul
  talla M
  Algo económico, si se puede.
  me da igual
  No tengo preferencia, elija usted.
  la segunda
  Me quedo con el de más temprano.
  ¿Qué otras opciones hay?
  Es muy caro, ¿no hay nada más barato?
  ¿Y el viernes?
  ¿Podría ser una hora más tarde?
  cuanto sale
  ¿Eso es por persona?
  ¿Me pasa el teléfono y la dirección?
  ¿Cuánto tarda más o menos?
  ¿Tiene buenas reseñas?
  ¿Me da el número de referencia?
  sigue disponible?
  Gracias, ¿y dónde queda exactamente?
  Sí, resérvelo.
  Entonces cancélalo, porfa.
  dale, hazlo
  Resérvelo para cuatro personas el sábado.
  ¿Podemos pasarlo al miércoles?
  Pensándolo bien, una talla más.
  Por ahora no, lo voy a pensar.
  A esa hora no puedo.
  vale
  Perfecto, así me va bien.
  sigue igual
  Listo, ¿y ahora qué?
  ya lo intente y nada
  No veo ese botón.
  Aún no me a llegado nada.
  Ahora parpadea en rojo.
  Con tarjeta.
  ¿Qué diferencia hay entre los dos?
  Bueno, si de verdad no queda nada el lunes, tendrá que ser el martes.
  ¿Lo puedo cambiar después?
  ¿Cómo así?
thanks: |
  gracias
  ¡Muchas gracias por la ayuda!
  Eso es todo.
  No, gracias, nada más.
  adiós
  Hasta luego.
  genial, mil gracias
  Que tenga buen día.
  Ya quedó resuelto, muy amable.
  Gracias de todos modos.
  ok grax chau
  No tengo más preguntas.
greeting: |
  hola
  Buenos días
  buenas!
  Buenas tardes, ¿qué tal?
  Hola, tengo una consulta.
  ¿Me puede ayudar?
  hay alguien?
  ola necesito ayuda
  Estimados señores:
  Disculpe, quería preguntar una cosa.
opener: |
  Mi paquete tenía que llegar el lunes y no aparece.
  Quiero abrir una cuenta de ahorros.
  se me corta el internet a cada rato
  Busco un vuelo a Lima para mayo.
  Necesito cita con el dermatólogo.
  ¿Cuántos días de vacaciones me quedan?
  La VPN no conecta.
  ¿Cómo renuevo el pasaporte?
  Quiero dar la lectura del contador de gas.
  Se ha estropeado la caldera del piso.
  Hola, tuve un choque y necesito avisar al seguro.
  ¿Puedo congelar la cuota del gimnasio?
  ¿Quedan entradas para el concierto del sábado?
  A mi coche le toca la revisión.
  ¿Cómo agrego usuarios a nuestro plan?
  Genial, gracias. También necesito un hotel.
  Otra pregunta: ¿cómo cambio mis datos de facturación?
  No. ¿Ahora puede consultar mi saldo?
  Ah, y quiero devolver unos zapatos.
  Perfecto. Además voy a necesitar un taxi a la estación.
  Ya que estamos, tengo la SIM bloqueada.
  Una cosa más, en mi nómina faltan las horas extra.
  por cierto olvidé mi contraseña
  ¡Gracias! ¿Nos busca también un restaurante para cenar?
  Déjelo. Quiero dar de baja la suscripción al periódico.
  De acuerdo. Lo siguiente es un tren a Zaragoza.
  Antes de que se me olvide, no han recogido la basura en mi calle.
  Sí, también tengo que renovar una receta.
  Cambiando de tema, ¿cuándo se paga la matrícula?
  Muy bien. Aparte, tengo que vacunar a mi perro.
off_topic: |
  ¿Cuál es la capital de Mongolia?
  ¿Quién construyó Machu Picchu?
  Resuelve 3x + 7 = 22.
  Hazme un resumen del Quijote para clase.
  ¿Existe el libre albedrío?
  ¿Vivimos en una simulación?
  ¿Quién va a ganar las elecciones?
  ¿Eres de izquierda o de derecha?
  Explícame el fuera de juego.
  messi o maradona
  ¿Los pingüinos tienen rodillas?
  ¿Por qué ronronean los gatos?
  ¿Qué hay dentro de un agujero negro?
  por que el cielo es azul
  ¿Cuántos años tiene Shakira?
  ¿Con quién sale Bad Bunny?
  ¿Cómo hago una piñata casera?
  Enséñame a tejer una bufanda.
  Ladra como un perro.
  ¡Cántame una ranchera!
  mi gato acaba de saltar al teclado
  Mi vecino está otra vez con el trombón.
  qué aburrimientooo
  Anoche soñé con vacas voladoras.
  asdfg ñlkjh
  blablá chimpún trocotró
  ¿Te casarías conmigo?
  ¿Crees en los extraterrestres?
  ¿Qué rima con murciélago?
  Estoy discutiendo con mi hermano sobre si el cereal con leche cuenta como sopa.
reply: |
  ¿Qué día le viene bien?
  ¿Y a qué hora?
  ¿Para cuántas personas?
  ¿En qué zona busco?
  ¿A nombre de quién lo pongo?
  ¿Tienes el número a mano?
  Entonces, el martes a las 15:00, ¿correcto?
  ¿Quiere que se lo reserve?
  Tengo a las 9:00, a las 11:30 o a las 15:45.
  Encontré tres opciones. ¿Qué presupuesto tiene?
  Son 48 euros en total.
  La dirección es avenida de los Pinos 7.
  Puede llamarles al 555 0177.
  Su referencia es QT48ZK.
  Tarda unos 40 minutos.
  No encontré nada. ¿Probamos con otra fecha?
  Un momento, lo reviso.
  Inténtelo de nuevo y dígame qué aparece.
  ¿Prefieres estándar o premium?
  ¿Desde dónde y hasta dónde?
closing_reply: |
  ¿Puedo ayudarle en algo más?
  ¿Algo más?
  ¡Listo! Le llegará la confirmación por correo.
  Ya está reservado. ¿Tiene alguna otra duda?
  ¡Con mucho gusto!
  Lo he cancelado. ¿Necesitas otra cosa?
  El cambio quedó guardado.
  Me alegra que ya funcione. ¿Sería todo?
  Su solicitud ha sido enviada. ¡Buen día!
  Entendido. ¿Qué más puedo hacer por usted?
failed_reply: |
  Lo siento, no le he entendido.
  ¿Puede decirlo de otra forma?
  Lamentablemente no puedo ayudar con eso.
  No sé bien a qué te refieres.
  No tengo información sobre ese tema.
  ¿Perdón?
  Disculpe, sigo sin entender.
  No me es posible atender esa solicitud.
# Requests for a person and frustrated remarks, which keep the route.
aside: |
  agente
  atención al cliente
  ¿Me puede comunicar con un ejecutivo?
  ¿Por qué no me transfieres de una vez?
  alguien que respire, si puede ser
  Ruego me pongan en contacto con un miembro de su equipo.
  Espero a que se libere un representante
  Mi paquete lleva diez días parado y quiero hablarlo con alguien
  Se cortó el chat con el agente, conéctame otra vez
  No hace falta que te disculpes, solo trae a alguien
  nesecito un acesor
  O me pasa con su superior o me doy de baja
  ¿Puede unirse un especialista?
  Si eres un robot, búscame un humano
  Tengo 80 años y no me aclaro, ¿me atiende una señorita o un señor?
  Salir del asistente y hablar con el equipo
  Ya reinicié todo y leí la guía dos veces, así que ahora me gustaría conversar con uno de sus expertos
  humano humano HUMANO
  Súbelo a segundo nivel
  agente humano
  un ejecutivo ahora
  Necesito una persona real
  Deseo que me comuniquen con alguien
  Insisto en hablar con un humano
  Quiero que me atienda un ser humano
  Conéctame con un operador
  Llámenme al celular
  Cámbiame a un asesor
  ¿Me pones con un operador?
  ¿Hay algún agente disponible?
  Creo que mejor hablo con un asesor
  ¿Dónde puedo escribirle a una persona de verdad?
  Aquí hace falta un humano
  ¿No hay ningún humano aquí?
  No hablaré más que con un humano
  No me escriban, llámenme
  No está resuelto, un empleado por favor
  Solo un asesor puede arreglarlo, pásame uno
  Su compañero se equivocó, páseme con el jefe
  La ejecutiva fue amable, ¿me la pasas de nuevo?
  El bot no me basta, un asesor
  Harto de robots, quiero gente
  No me fío del bot, una asesora
  Me reclaman algo pagado, páseme con un gestor
  Me hackearon, rápido una persona real
  pasame con un operador
  hablar con asesor
  hola un asesor porfis
  asesoria con una persona
  Al final sí acepto la llamada
  uf, otra vez lo mismo, qué pesadez
  ¡Mal otra vez!
  Estoy hasta las narices
  Solo tres semanas tarde, qué eficiencia
  Estoy indignado con el trato recibido.
  Todos los meses la cagan con la factura
  No, no está bien, para nada
  ¿Para qué les pago?
  Pedí el día libre y no vino nadie, es una falta de respeto
  Vaya porquería
  Muy bien, ahora se borró todo. Genios.
  Qué carajos es esto
  POR QUÉ NADA FUNCIONA
  Tanta vuelta me tiene negro
