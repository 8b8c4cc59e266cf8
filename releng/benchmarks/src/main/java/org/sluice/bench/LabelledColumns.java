package org.sluice.bench;

import static org.sluice.design.dataclass.StandardClass.BIRTH_DATE;
import static org.sluice.design.dataclass.StandardClass.CARD;
import static org.sluice.design.dataclass.StandardClass.EMAIL;
import static org.sluice.design.dataclass.StandardClass.FREE_TEXT;
import static org.sluice.design.dataclass.StandardClass.IBAN;
import static org.sluice.design.dataclass.StandardClass.IP_ADDRESS;
import static org.sluice.design.dataclass.StandardClass.NATIONAL_ID;
import static org.sluice.design.dataclass.StandardClass.PERSON_NAME;
import static org.sluice.design.dataclass.StandardClass.PHONE;
import static org.sluice.design.dataclass.StandardClass.POSTAL_CODE;
import static org.sluice.design.dataclass.StandardClass.SECRET;
import static org.sluice.design.dataclass.StandardClass.STREET_ADDRESS;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.datafaker.Faker;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.StandardClass;

/**
 * Columns on which the classifier is measured, and must never be tuned. Their values come from
 * Datafaker, whose lists and formats the classifier does not know. A model wrote their headings and
 * their labels.
 */
final class LabelledColumns {
  private static final int ROWS = 150;

  private static final List<String> LOCALES =
      List.of(
          "en-US", "en-GB", "en-IN", "de-DE", "fr-FR", "es-MX", "it-IT", "pt-BR", "nl-NL", "sv-SE",
          "pl-PL", "cs-CZ", "tr-TR", "id-ID", "ru-RU", "ja-JP");

  private static final List<String> DAY_FORMATS =
      List.of("yyyy-MM-dd", "dd.MM.yyyy", "M/d/yy", "d MMMM yyyy", "yyyyMMdd");

  /** The label is null for a column that is not personal. */
  record Column(@Nullable StandardClass label, String heading, List<String> values) {}

  /** Its headings are separated by commas, and the locales take turns with them. */
  private record Recipe(
      @Nullable StandardClass label, String headings, Function<Faker, String> value) {}

  private static final List<Recipe> PERSONAL =
      List.of(
          new Recipe(
              EMAIL,
              "login,PrimaryEmailAddr,notify_to,E-Mail-Adresse",
              f -> f.internet().emailAddress()),
          new Recipe(
              PHONE,
              "DAYTIME_TEL,Durchwahl,callback,landline_no",
              f -> f.phoneNumber().phoneNumber()),
          new Recipe(PHONE, "sms_to,gsm,mobileNumber,tel_nr", f -> f.phoneNumber().cellPhone()),
          new Recipe(
              PHONE,
              "e164,hotline,intl_phone,reach_at",
              f -> f.phoneNumber().phoneNumberInternational()),
          new Recipe(
              CARD,
              "payment_instrument,CC_NBR,cardOnFile,primary_acct_nbr",
              f -> f.finance().creditCard()),
          new Recipe(
              IBAN, "payout_to,IBAN_CD,Bankverbindung,sepa_account", f -> f.finance().iban()),
          new Recipe(
              NATIONAL_ID,
              "gov_ref,PERS_ID_NO,identity_doc,social_insurance_no",
              f -> f.idNumber().valid()),
          new Recipe(
              IP_ADDRESS, "src,last_login_ip,peer,X-Real-IP", f -> f.internet().ipV4Address()),
          new Recipe(IP_ADDRESS, "origin,ip6,remote,host_address", f -> f.internet().ipV6Address()),
          new Recipe(PERSON_NAME, "signed_by,Policyholder,attn,PAT_NM", f -> f.name().fullName()),
          new Recipe(
              PERSON_NAME,
              "first,christian_name,GivenName1,salutation_name",
              f -> f.name().firstName()),
          new Recipe(
              PERSON_NAME, "last,SURNAME_TXT,Zuname,spouse_last_name", f -> f.name().lastName()),
          new Recipe(
              STREET_ADDRESS,
              "line1,ship_to,Wohnanschrift,HOME_ADDR_1",
              f -> f.address().streetAddress()),
          new Recipe(
              STREET_ADDRESS,
              "residence,mailingAddress,deliver_to,domicile",
              f -> f.address().fullAddress()),
          new Recipe(POSTAL_CODE, "ZIP5,post_cd,CAP,billingPostalCode", f -> f.address().zipCode()),
          new Recipe(
              BIRTH_DATE, "D.O.B.,date_naiss,BRTH_DT,patientBirthDate", LabelledColumns::day),
          new Recipe(
              SECRET,
              "pass,userPassword,PWD_TXT,access_code",
              f -> f.credentials().password(8, 20, true, true)),
          new Recipe(
              SECRET,
              "refresh_token,client_secret,auth_hash,webhook_key",
              f -> f.hashing().sha256()));

  /** What may be planted, once, in a column of prose or of JSON. */
  private static final List<Function<Faker, String>> PLANTED =
      List.of(
          f -> f.internet().emailAddress(),
          f -> f.phoneNumber().phoneNumber(),
          f -> f.finance().creditCard(),
          f -> f.finance().iban(),
          f -> f.idNumber().valid(),
          f -> f.internet().ipV4Address(),
          f -> f.name().fullName(),
          f -> f.address().streetAddress());

  private static final List<Recipe> HARMLESS =
      List.of(
          harmless("employer_name,Lieferant,account_name,manufacturer", f -> f.company().name()),
          harmless("item_title,name,article,offering", f -> f.commerce().productName()),
          harmless("town,Wohnort,dest,municipality", f -> f.address().city()),
          harmless("nation,country_of_origin,market,land", f -> f.address().country()),
          harmless("occupation,jobTitle,post,function", f -> f.job().title()),
          harmless("shade,Farbe,finish,colour_name", f -> f.color().name()),
          harmless("slogan,summary,tagline,blurb", f -> f.company().catchPhrase()),
          harmless("details,text,abstract,content", f -> f.lorem().paragraph()),
          harmless("work,book_name,publication,heading", f -> f.book().title()),
          harmless("isbn,ref_no,edition_code,catalogue", f -> f.code().isbn13(true)),
          harmless("barcode,gtin,ean,scan", f -> f.code().ean13()),
          harmless("tracking_no,parcel,serial,consignment", f -> f.numerify("################")),
          harmless("invoice_no,order_ref,ticket,po_number", f -> f.numerify("####-######")),
          harmless("seq,customer_no,row_id,account_id", f -> f.numerify("#########")),
          harmless("part,sku,lot,bin_code", f -> f.bothify("??##-???#", true)),
          harmless("guid,trace_id,session_ref,etag", f -> f.internet().uuid()),
          harmless("checksum,digest,commit,content_md5", f -> f.hashing().md5()),
          harmless("release,sdk,client_ver,schema_rev", f -> f.numerify("#.##.#.###")),
          harmless("browser,ua,user_agent,client", f -> f.internet().userAgent()),
          harmless("path,attachment,file_name,asset", f -> f.file().fileName()),
          harmless("price,net,total_due,phone_bill", f -> f.commerce().price()),
          harmless("lat,reading,ratio,offset", f -> f.address().latitude()),
          harmless("hired,invoice_date,valid_from,password_changed", LabelledColumns::day),
          harmless(
              "active,email_bounced,mobile_user,card_present",
              f -> f.options().option("true", "false")));

  private LabelledColumns() {}

  static List<Column> generate(long seed) {
    var columns = new ArrayList<Column>();
    for (int turn = 0; turn < LOCALES.size(); turn++) {
      var faker = new Faker(Locale.forLanguageTag(LOCALES.get(turn)), new Random(seed + turn));
      for (Recipe recipe : Stream.concat(PERSONAL.stream(), HARMLESS.stream()).toList()) {
        String[] headings = recipe.headings().split(",", -1);
        columns.add(
            new Column(
                recipe.label(), headings[turn % headings.length], values(faker, recipe.value())));
      }
      for (Function<Faker, String> planted : PLANTED) {
        columns.add(withOne(faker, planted.apply(faker), turn % 2 == 0));
      }
    }
    return columns;
  }

  private static Column withOne(Faker faker, String personal, boolean json) {
    String form = json ? "{\"rev\": 3, \"text\": \"%s\"}" : "%s";
    List<String> values = new ArrayList<>(values(faker, f -> form.formatted(f.company().bs())));
    values.set(faker.random().nextInt(ROWS), form.formatted("passed on to " + personal + " today"));
    return new Column(FREE_TEXT, json ? "payload" : "activity", values);
  }

  private static List<String> values(Faker faker, Function<Faker, String> value) {
    return Stream.generate(() -> value.apply(faker)).limit(ROWS).toList();
  }

  private static String day(Faker faker) {
    Locale locale = faker.getContext().getLocale();
    String format = DAY_FORMATS.get(LOCALES.indexOf(locale.toLanguageTag()) % DAY_FORMATS.size());
    return LocalDate.ofEpochDay(faker.random().nextInt(-9_000, 13_000))
        .format(DateTimeFormatter.ofPattern(format, locale));
  }

  private static Recipe harmless(String headings, Function<Faker, String> value) {
    return new Recipe(null, headings, value);
  }
}
