package dev.counterfoil.desktop.connect;

import dev.counterfoil.network.Tls;
import dev.counterfoil.values.Engine;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a database is, as the fields of the connect form have it.
 *
 * @param database its name or, for SQLite, its file
 * @param authority the file of the certificate that vouches for the server, or empty for the usual authorities
 */
record ConnectionAddress(Engine engine, String host, int port, String database, Tls tls, String authority) {

    private static final Pattern SERVER =
            Pattern.compile("//(\\[[^]]+]|[^:/;]+):(\\d{1,5})(?:/|;databaseName=\\{)([^?}]*)");
    private static final String SQLITE = "jdbc:sqlite:";

    static int usualPort(Engine engine) {
        return switch (engine) {
            case H2 -> 9092;
            case POSTGRESQL -> 5432;
            case MARIADB, MYSQL -> 3306;
            case FIREBIRD -> 3050;
            case RAVENDB -> 8080;
            case SQL_SERVER -> 1433;
            case ORACLE -> 1521;
            case SQLITE -> 0;
        };
    }

    /** Returns the choices of an engine, the safest first. H2's driver checks no name, and Firebird has an encryption of its own. */
    static List<Tls> tlsChoices(Engine engine) {
        return switch (engine) {
            case POSTGRESQL, MARIADB, MYSQL, SQL_SERVER -> List.of(Tls.values());
            case RAVENDB, ORACLE -> List.of(Tls.VERIFIED, Tls.OFF);
            case H2, FIREBIRD -> List.of(Tls.UNVERIFIED, Tls.OFF);
            case SQLITE -> List.of(Tls.OFF);
        };
    }

    static boolean takesAuthority(Engine engine) {
        return engine == Engine.POSTGRESQL || engine == Engine.MARIADB || engine == Engine.MYSQL;
    }

    /** Reads a URL back into fields, if they can say all that it says. */
    static Optional<ConnectionAddress> find(String url) {
        if (url.startsWith(SQLITE) && !url.contains("?")) {
            return Optional.of(
                    new ConnectionAddress(Engine.SQLITE, "", 0, url.substring(SQLITE.length()), Tls.OFF, ""));
        }
        Matcher server = SERVER.matcher(url);
        if (!server.find()) {
            return Optional.empty();
        }
        String authority = Tls.findAuthority(url).orElse("");
        return Stream.of(Engine.values())
                .flatMap(engine -> tlsChoices(engine).stream()
                        .map(tls -> new ConnectionAddress(
                                engine,
                                server.group(1),
                                Integer.parseInt(server.group(2)),
                                server.group(3),
                                tls,
                                authority)))
                .filter(address -> address.url().equals(url))
                .findFirst();
    }

    String url() {
        String server = "//" + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":" + port;
        String place = server + "/" + database;
        boolean off = tls == Tls.OFF;
        return switch (engine) {
            case SQLITE -> SQLITE + database;
            case H2 -> (off ? "jdbc:h2:tcp:" : "jdbc:h2:ssl:") + place;
            case RAVENDB -> (off ? "ravendb:http:" : "ravendb:https:") + place;
            case ORACLE -> (off ? "jdbc:oracle:thin:@tcp:" : "jdbc:oracle:thin:@tcps:") + place;
            case FIREBIRD -> "jdbc:firebird:" + place + (off ? "?wireCrypt=ENABLED" : "?wireCrypt=REQUIRED");
            case POSTGRESQL -> tls.in("jdbc:postgresql:" + place, authority);
            case MARIADB -> tls.in("jdbc:mariadb:" + place, authority);
            case MYSQL -> tls.in("jdbc:mysql:" + place, authority);
            case SQL_SERVER ->
                "jdbc:sqlserver:" + server + ";databaseName={" + database + "};encrypt=" + !off
                        + ";trustServerCertificate=" + (tls == Tls.UNVERIFIED);
        };
    }
}
