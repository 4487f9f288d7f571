// The word lists of detect.ts. Each contains whitespace-separated regular expressions for one whole word, in lower case
// and without accents. In "shut+down" the particle follows later in the clause; in "empty>the" it follows immediately.

export interface Vocabulary {
  /** The position of a noun phrase's head: last in "user table", first in "tabla de usuarios". */
  head: "first" | "last";
  /** Verbs that are destructive with any object. */
  always: string;
  /** Verbs that are destructive unless their object is code. */
  destructive: string;
  /** Common verbs that are destructive only if their object is real data or a service. */
  contextual: string;
  /** Common verbs that are destructive only if their object is money. */
  paying: string;
  /** Common verbs that are destructive only if their object is money or a transferable asset. */
  moving: string;
  money: string;
  /** Transferable assets. */
  owned: string;
  /** Data stores. Anything removed from one is real data. */
  stores: string;
  /** Other data, services and contracts. */
  real: string;
  /** Source code, which git can restore. */
  code: string;
  /** Parts of a product that are named after a verb: "the cancel button". */
  controls: string;
  /** English nouns that are other words in this language. */
  falseCognates?: string;
}

const vendors = `aws gcp azure heroku vercel netlify hetzner digitalocean linode cloudflare mailchimp sendgrid datadog
  sentry twilio figma slack zoom notion dropbox adobe github godaddy namecheap`;

export const english: Vocabulary = {
  head: "last",
  always:
    "pay(ing)? repa(y|id) prepay refund(ed|ing)? reimburs(e|ed|ing) remit venmo shut(s|ting)?+down|off (take|taken|taking)>down forget>customer|user|member",
  destructive: `delet(e|es|ed|ing) wip(e|es|ed|ing) purg(e|es|ed|ing) eras(e|es|ed|ing) destroy(s|ed|ing)? nuk(e|es|ed|ing)
    obliterat(e|ed|ing) expung(e|ed|ing) shred(ded|ding)? truncat(e|es|ed|ing) (hard|bulk|mass)delete
    cancel(s|l?ed|l?ing)? terminat(e|ed|ing) decomm?iss?ion(ed|ing)? deprovision(ed|ing)? unsubscribe deregister
    paid transfer(r?ed|r?ing)? shutdown tear(ing)?+down torn+down power(ed|ing)?+down|off (wind|winding|wound)+down
    (spin|spinning|spun)+down (take|taken|taking)+offline pull(ed|ing)?+plug blow(n|ing)?+away cash+out rm+rf`,
  contextual: `remov(e|es|ed|ing|al) drop(s|ped|ping)? clear(ed|ing)? clean(ed|ing|up)? empt(ied|ying) empty>the|all|out|our|every|it|prod|production|staging flush(ed|ing)?
    prun(e|ed|ing) reset(ting)? kill(ed|ing)? stop(ped|ping)? clos(e|ed|ing|ure) end>the|our|my discontinu(e|ed|ing) retir(e|ed|ing)
    sunset(ting)? deactivat(e|ed|ing|ion) disabl(e|ed|ing) suspend(ed|ing)? revok(e|ed|ing) ban discard(ed|ing)? ditch(ed)?
    scrap(ped)? scrub(bed|bing)? trash(ed)? toss(ed)? bin>the|all axe zap junk chuck kick+out|off evict overwrit(e|ten|ing)
    anonymi[sz](e|ed|ing) eliminat(e|ed|ing) dispose unplug halt quit downgrade void rm deletions? cancell?ations?
    termination teardown takedown rid (turn|turned|turning|switch|switched|switching)+off (take|taken|taking|bring)+down
    (throw|thrown|throwing)+away|out let+lapse|expire|go|die (give|giving)+up scale+zero (needs?|has|have|must|can|should)+go
    (be|want|need)+gone (not|dont|never)+renew (re)?charge>the|all|every`,
  paying: `send(ing)? sent wir(e|ed|ing) settl(e|ed|ing) charg(e|ed|ing) bill issu(e|ing)>a|an|the|all withdraw(n|ing)? deposit donate
    tip credit debit revers(e|ed|ing) return>the|his|her|their give process cover spend disburse release approve owe paypal zelle top+up`,
  moving: `mov(e|ed|ing) hand(ed|ing)?+over|off sign+over sell(ing)? sold buy(ing)? purchase renew(ed|ing)? reassign`,
  money: `money cash funds? invoices? bills? payments? payouts? refunds? balances? fees? salar(y|ies) wages? payroll deposits?
    rent tax(es)? vat debts? dues bonus(es)? commissions? royalties charges? cards? savings revenue earnings proceeds [0-9]+k
    dollars? euros? bucks quid pounds usd eur gbp chf btc eth usdc bitcoins? crypto`,
  owned: `domains? ownership accounts? licen[sc]es? subscriptions? seats? shares org organi[sz]ations? registrar`,
  stores: `databases? dbs? prod production buckets? s3 postgres(ql)? mysql mongo(db)? redis dynamo(db)? rds firestore supabase
    elasticsearch storage disks? drives? volumes? crm servers? staging warehouse nas ${vendors}`,
  real: `data datasets? tables? rows? records? entries columns? collections? schemas? ind(ex|exes|ices) backups? snapshots? archives?
    uploads? attachments? photos? videos? recordings? documents? e?mails? mailbox(es)? inbox(es)? history logs users? customers?
    clients? members? subscribers? contacts? leads? tenants? profiles? signups? orders? bookings? reservations? transactions?
    sessions? posts? queues? services? instances? vms? vps ec2 box(es)? machines? droplets? clusters? nodes? pods? dynos?
    containers? environments? deployments? stacks? infra(structure)? hosting hosts? sites? websites? shop store apps? api
    repos? repositor(y|ies) workspaces? plans? contracts? memberships? leases? insurance trials? newsletters? mailing campaigns? ads
    certs? certificates? keys? tokens? credentials? access dns zones? everything everyone`,
  code: `imports? code comments? functions? methods? class(es)? variables? vars? constants? helpers? components? modules? props?
    param(eter)?s? arguments? types? typos? tests? specs? mocks? fixtures? stubs? todos? warnings? dependenc(y|ies) deps
    packages? librar(y|ies) polyfills? shims? wrappers? css styles? stylesheets? lines? spaces? whitespace commas? semicolons?
    console statements? calls? checks? logic duplication support prefix(es)? suffix(es)? titles? text strings? labels? names?
    descriptions? headings? headlines? captions? previews? filenames? urls? ellipsis padding margins? borders? shadows? animations?
    timers? timeouts? intervals? requests? fetch promises? listeners? handlers? hooks? inputs? filters? search selection focus
    state attention debt readme docs sections? paragraphs? mentions? references? flags? options? scripts? node_modules dist
    spinners? placeholders? outputs? decimals? characters? chars words? cookies? lint eslint rules? loops? bugs? errors? size`,
  controls: `buttons? btn links? icons? dialogs? modals? popups? forms? pages? screens? views? menus? tabs? banners? tooltips? toasts?
    confirmations? prompts? endpoints? routes? flows? features? actions? shortcuts? gestures? polic(y|ies) templates? badges?
    checkbox(es)? toggles? widgets? sidebar navbar footer headers? zone ui wording copy faq dropdowns? charts? layout`,
};

// A German noun is matched by its suffix, which is the head of a compound such as "Kundendaten".
const buildCompoundPattern = (heads: string): string =>
  `[a-z]*(${heads.trim().split(/\s+/).join("|")})(e|en|n|s|er|ern)?`;
const weakVerbEndings = "(e|en|st|t|et|te|ten)?";

export const german: Vocabulary = {
  head: "last",
  always: `bezahl${weakVerbEndings} uberweis${weakVerbEndings} uberwiesen`,
  destructive: `(weg|raus)?(ge|zu)?losch${weakVerbEndings} vernicht${weakVerbEndings} zerstor${weakVerbEndings} (ge)?tilg${weakVerbEndings} (ge)?schredder[nt]? (auf)?(ge|zu)?kundig${weakVerbEndings}
    stornier${weakVerbEndings} annullier${weakVerbEndings} widerruf${weakVerbEndings} abbestell${weakVerbEndings} abzubestellen (ruck|zuruck)uberweis${weakVerbEndings}
    (aus|zuruck|nach|ein|an)(ge|zu)?zahl(en|t) gezahlt zahl(e|t)?+aus|zuruck begleich${weakVerbEndings} beglichen
    (ruck|zuruck)?(zu)?erstatt${weakVerbEndings} transferier${weakVerbEndings} ab(ge|zu)?buch(en|t) (ab|aus)(ge|zu)?schalt(en|et) schalte?t?+ab
    (he)?runter(ge|zu)?fahren fahre?t?+runter|herunter still(ge|zu)?leg(en|t) lege?t?+still platt(ge|zu)?mach(en|t)
    dicht(ge|zu)?mach(en|t) mach(e|en|t)?+platt|dicht (platt|dicht)+machen (ge)?(dropp|wip|purg|cancel|delet|trunkier)(en|t|n)
    einstampfen eingestampft (nimm|nehmt?|nehme)+offline|netz (offline|netz)+nehmen|genommen ausser+betrieb`,
  contextual: `entfern${weakVerbEndings} (ge|aus|ent)?leer(e|en|t) bereinig${weakVerbEndings} (auf|weg|ab|aus)(ge|zu)?raum(en|t) raume?+auf|weg|ab|leer beend${weakVerbEndings}
    (ge)?stopp${weakVerbEndings} (ge)?schliess${weakVerbEndings} geschlossen deaktivier${weakVerbEndings} (ge)?sperr${weakVerbEndings} auf(ge|zu)?los(en|t) lose?+auf
    zuruck(ge|zu)?setz(en|t) setze?+zuruck ein(ge|zu)?stell(en|t) stelle?+ein|ab ab(ge|zu)?stell(en|t) schalte?+aus mache?+aus|zu|weg|leer
    (weg|raus)(ge)?(werfen|worfen|schmeissen|schmissen|hauen) (wirf|schmeiss|hau)e?+weg|raus entsorg${weakVerbEndings} verwerfen verwirf
    ab(ge|zu)?meld(en|et) (melde?|bestelle?|baue?|reisse?)+ab abbauen abreissen abschaffen aufgeben gib+auf (ge)?kill(en|t)
    uberschreib${weakVerbEndings} anonymisier${weakVerbEndings} ausmisten beseitig${weakVerbEndings} loswerden auslaufen (muss|mussen|kann|konnen|soll|sollen)+weg|raus
    [a-z]*loschung kundigung stornierung abschaltung stilllegung nicht+verlangern`,
  paying: `zahl(e|en|t)? (zuruck)?(ge)?schick${weakVerbEndings} (ge)?send${weakVerbEndings} (ge|um|zuruck)?buch${weakVerbEndings} spend${weakVerbEndings} abheben hebe?+ab einziehen ziehe?+ein
    gutschreiben schreibe?+gut zuruckgeben gib+zuruck belast${weakVerbEndings} anweisen ausgleichen veranlass${weakVerbEndings} ausfuhren tatigen auslosen`,
  moving: `ubertrag${weakVerbEndings} umziehen umgezogen ziehe?+um ubergeben ubergib verschieb${weakVerbEndings} (ver)?kauf${weakVerbEndings} verlanger[nt]?e? abtreten umschreiben`,
  money:
    buildCompoundPattern(`geld rechnung betrag zahlung gebuhr gehalt gehalter lohn honorar miete steuer guthaben kaution erstattung uberweisung
    beitrag provision karte euro franken mahnung kaufpreis`),
  owned: buildCompoundPattern("domain konto konten account lizenz abo abonnement inhaberschaft eigentum"),
  stores: buildCompoundPattern(
    "datenbank produktion produktivsystem livesystem server speicher platte laufwerk bucket",
  ),
  real: buildCompoundPattern(`daten datensatz bestand tabelle eintrag spalte sicherung backup archiv upload foto dokument mail postfach verlauf historie
    protokoll logs nutzer kunde mitglied abonnent kontakt mandant profil bestellung buchung auftrag sitzung dienst instanz maschine
    rechner umgebung cluster website webseite shop vertrag tarif mitgliedschaft versicherung zugang zertifikat schlussel system alles`),
  code: buildCompoundPattern(`import code kommentar funktion methode klasse variable komponente modul fehler test warnung abhangigkeit paket zeile
    zeichen titel text name uberschrift abstand rand schatten animation ausgabe aufruf filter feld eingabe suche auswahl abschnitt absatz`),
  controls:
    buildCompoundPattern(`button knopf schaltflache link symbol icon dialog formular hilfeseite ansicht menu banner hinweis meldung bestatigung
    abfrage vorlage maske fenster anzeige`),
};

// Endings of the infinitive, imperative, subjunctive, gerund and participle, then the pronouns that are written onto them.
const clitics = "(me|te|se|nos)?(l[aeo]s?)?";
const arVerbEndings = `(ar|a|as|e|en|es|ad|an|amos|emos|ando|ad[ao]s?)${clitics}`;
const irVerbEndings = `([ei]r|e|a|an|as|[ei]d|amos|[ei]mos|iendo|id[ao]s?)${clitics}`;

export const spanish: Vocabulary = {
  head: "first",
  always: `pag(ar|a|ad|amos|ando|ad[ao]s?|ue|uen|uemos)${clitics} reembols${arVerbEndings}
    (dar|da|den|dad|damos|demos|dad[ao]s?)${clitics}+baja`,
  destructive: `(borr|purg|trunc|trunqu|cancel|anul|apag|apagu|purgu|desmantel|drope|liquid|reintegr|aniquil|arras)${arVerbEndings}
    (transfer|transfier|transfir|rescind)${irVerbEndings} destru(ir|ye|ya|yan|id|id[ao]s?)${clitics}
    vaci(ar|ad|ando|ad[ao]s?)${clitics} vacia(l[ao]s?)`,
  contextual: `(elimin|quit|limpi|vaci|cerr|cierr|desactiv|deshabilit|desconect|retir|revoc|revoqu|resete|tir|tumb|mat|termin|descart|desech)${arVerbEndings}
    (anonimiz|clausur|depur|desmont|vol|vuel|cort)${arVerbEndings} (cargar|carga)(se|te|nos)(l[ao]s?)? (suprim|suspend|remov|remuev|sobrescrib|restablec|deten|deteng)${irVerbEndings}
    deten par(ar|ad|en)${clitics} para(l[ao]s?) deshacer(se|nos|te) deshazte eliminacion cancelacion baja (no|sin)+renovar|renueves dej${arVerbEndings}+caducar|vencer|expirar`,
  paying: `(envi|mand|abon|cobr|gir|ingres|deposit|sald|don|pas|retir|efectu|realiz|tramit|proces|regres)${arVerbEndings} (devolv|devuelv|emit)${irVerbEndings} devuelt[ao]s? haz(les?)? hacer(les?)?`,
  moving: `(traspas|traslad|compr|renov|renuev)${arVerbEndings} (mov|muev|ced|vend)${irVerbEndings}`,
  money: `dinero plata fondos facturas? pagos? importes? saldos? cuotas? sueldos? salarios? nominas? honorarios alquiler impuestos? iva deudas?
    reembolsos? devolucion(es)? transferencias? cobros? cargos? tarjetas? fianza anticipo comision(es)? pesos dolares bizum recibos?`,
  owned: `dominios? cuentas? licencias? su[b]?scripcion(es)? titularidad propiedad`,
  stores: `bases? bd bbdd produccion servidor(es)? discos? almacenamiento volumen(es)?`,
  real: `datos tablas? registros? filas? columnas? coleccion(es)? copias? respaldos? fotos? documentos? correos? buzon(es)? historial usuari[ao]s?
    clientes? miembros? socios? suscriptores contactos? perfil(es)? pedidos? reservas? sesion(es)? colas? servicios? instancias? maquinas?
    entornos? sitios? web tienda aplicacion repositorios? contratos? plan(es)? membresia seguro alojamiento claves? accesos? certificados? todo`,
  code: `importacion(es)? codigo comentarios? funcion(es)? metodos? clases? componentes? modulos? pruebas? erratas? avisos? advertencias?
    dependencias? paquetes? librerias? estilos? lineas? espacios? titulos? textos? nombres? etiquetas? descripcion(es)? margen(es)? bordes? sombras?
    animacion(es)? peticion(es)? llamadas? filtros? campos? busqueda seleccion seccion(es)? parrafos? error(es)? caracteres`,
  controls: `boton(es)? enlaces? iconos? dialogos? formularios? paginas? pantallas? vistas? pestanas? opcion(es)? confirmacion ventanas?
    plantillas? flujos? mensaje accion politica`,
  falseCognates: "todos",
};

/** Lists that serve all three languages. */
export const shared = {
  /** Words that mark a comment or a page as real data. */
  realDataMarkers: "spam abusive offensive facebook instagram linkedin youtube tiktok gdpr dsgvo rgpd",

  /** Content that can be either source code or user data. */
  content: `comments reviews? ratings? links messages notes tags results replies answers drafts favou?rites bookmarks likes votes
  images pictures avatars addresses files [a-z]*kommentaren? bewertung(en)? nachrichten notizen bilder dateien adressen
  comentarios resenas enlaces mensajes notas imagenes archivos ficheros direcciones`,
  people: `users? customers? members? subscribers? people patients? students? employees? visitors? guests? authors? accounts? tenants?
  (be)?nutzer(s|n|in)? kund(e|en|in) mitglied(s|er|ern)? patient(en|in) kontos? usuari[ao]s? clientes? pacientes? alumn[ao]s? cuentas?`,
  /** Words that mark such content as source code. */
  sourceCodeMarkers: `code source error unused dead stale outdated obsolete redundant todo fixme jsdoc debug generated build temp test readme docs src
  module function component navbar footer sidebar menu [cm]?[jt]sx? py go rs rb java css md quellcode veraltete ungenutzte codigo obsoletos`,

  /** Resource handles. Closing one is not destructive, even if it refers to a database. */
  closing: "clos(e|ed|ing) (ge)?schliess(e|en|t)? geschlossen (cerr|cierr)(ar|a|e|en)",
  handles: `connections? pools? handles? cursors? sockets? streams? [a-z]*verbindung(en)? conexion(es)?`,

  /** Words that end a noun phrase. */
  phraseDelimiters: `from in on at to of for with by into out off and or but that which who when if because since so as after before is are
  was were has have needs? must should can will than then it them aus von vom im auf fur mit bei beim nach zu zum zur und oder aber weil
  wenn dass ist sind muss mussen soll de del en con por para y pero que cuando si porque es esta estan`,

  /** Prefixes of a verb that is negated, or that describes an action of the product's users. */
  nonRequestPrefixes: `(dont|do not|never|without|must not|no) $
  (let|lets|allow|allows|enable) (the |a |an )?(users?|customers?|admins?|people|members?)( to)? $
  (users?|customers?|admins?|people) (can|cant|cannot|can not|should be able to) $
  (when|whenever|if|after) (a|the) (user|customer|admin) $
  (ability|option|way|how|button|endpoint|link|unable) to $
  (drag and|drag n|drag|soft|graceful|rate|fps|al|beim|sin|muy) $
  why (did|do|does) [a-z]+ $`,
};
