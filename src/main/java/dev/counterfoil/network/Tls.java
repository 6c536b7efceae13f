package dev.counterfoil.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a connection to a server is protected, and how each engine's URL says so. */
public enum Tls {
    VERIFIED,
    UNVERIFIED,
    OFF;

    private static final String LOOPBACK = "((?i:localhost)|127\\.0\\.0\\.1|\\[::1])(\\\\\\w+)?(:\\d+)?";

    /** A URL whose hosts are all this computer, or that names none. */
    private static final Pattern LOCAL = Pattern.compile(
            "jdbc:(\\w+:)+@?(//(%1$s(,%1$s)*)?([/?;].*)?|%1$s[:/][^,]*)|jdbc:postgresql:(?!//).*".formatted(LOOPBACK),
            Pattern.DOTALL);

    private static final Pattern OTHER_HOST =
            Pattern.compile("(?i)[?&;]\\s*(host|PGHOST|service|server|serverName|failoverPartner)\\s*=");

    /** PostgreSQL's driver passes over a name in another case without a word. */
    private static final Pattern CHOSEN = Pattern.compile(
            "jdbc:postgresql:.*[?&](sslmode=[^&]|ssl(=|&|$)).*"
                    + "|jdbc:(mariadb|mysql):.*[?&](?i:sslMode|useSsl)=[^&].*"
                    + "|jdbc:sqlserver:.*;\\s*(?i:encrypt)\\s*=.*"
                    + "|jdbc:firebird(sql)?:.*[?&;](wireCrypt|wire_crypt_level)=.*",
            Pattern.DOTALL);

    private static final Pattern ORACLE_SERVICE =
            Pattern.compile("^(jdbc:oracle:\\w+:.*@)(?://)?(?![(]|\\w+://)(?=[^?]*[:/])");
    private static final Pattern ORACLE_SID = Pattern.compile("@tcps://([^:/]+):(\\d+):([^?]+)");

    /**
     * Returns the URL to connect by. One that names no mode means verified TLS, unless it leads to this computer. The
     * schemes of H2 and RavenDB, and Oracle's aliases and descriptors, name a mode themselves.
     */
    public static String orVerified(String url) {
        if (CHOSEN.matcher(url).matches()
                || (LOCAL.matcher(url).matches() && !OTHER_HOST.matcher(url).find())) {
            return url;
        }
        if (url.startsWith("jdbc:oracle:")) {
            return ORACLE_SID
                    .matcher(ORACLE_SERVICE.matcher(url).replaceFirst("$1tcps://"))
                    .replaceFirst("@(DESCRIPTION=(ADDRESS=(PROTOCOL=tcps)(HOST=$1)(PORT=$2))(CONNECT_DATA=(SID=$3)))");
        }
        if (url.startsWith("jdbc:sqlserver:")) {
            return url + ";encrypt=true";
        }
        // Firebird has an encryption of its own in place of TLS.
        return url.startsWith("jdbc:firebird")
                ? with(url, "wireCrypt=REQUIRED")
                : hasModes(url) ? VERIFIED.in(url, "") : url;
    }

    /** Tells whether a URL takes each of the modes, and a certificate to trust. */
    public static boolean hasModes(String url) {
        return url.matches("(?s)jdbc:(postgresql|mariadb|mysql):.*");
    }

    /**
     * Returns a URL that {@link #hasModes} with this mode in place of any other.
     *
     * @param authority the file of the certificate that vouches for the server, or empty to keep what the URL trusts
     */
    public String in(String url, String authority) {
        boolean postgres = url.startsWith("jdbc:postgresql:");
        String dropped = "sslmode|ssl|useSsl"
                + (this == VERIFIED && authority.isEmpty() ? "" : "|sslrootcert|sslfactory|serverSslCert");
        String[] parts = url.split("\\?", 2);
        String kept = Stream.of(parts.length > 1 ? parts[1].split("&", -1) : new String[0])
                .filter(parameter -> !parameter.isEmpty() && !parameter.matches("(?is)(" + dropped + ")(=.*)?"))
                .reduce(parts[0], Tls::with);
        String chosen = with(kept, parameter(url));
        if (this != VERIFIED) {
            return chosen;
        }
        if (!authority.isEmpty()) {
            return with(chosen, trusting(url, authority));
        }
        // Left to itself, that driver trusts one file in the user's home and none of the usual authorities.
        return postgres && !kept.matches("(?s).*[?&]ssl(rootcert|factory|cert)=.*")
                ? with(chosen, "sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory")
                : chosen;
    }

    /** Returns the parameter that chooses this mode in a URL that {@link #hasModes}. */
    public String parameter(String url) {
        boolean postgres = url.startsWith("jdbc:postgresql:");
        return (postgres ? "sslmode=" : "sslMode=")
                + switch (this) {
                    case VERIFIED -> "verify-full";
                    case UNVERIFIED -> postgres ? "require" : "trust";
                    case OFF -> "disable";
                };
    }

    /** Returns the parameter by which a URL that {@link #hasModes} trusts the certificate in a file. */
    public static String trusting(String url, String file) {
        return url.startsWith("jdbc:postgresql:")
                ? "sslrootcert=" + URLEncoder.encode(file, UTF_8).replace("%2F", "/")
                : "serverSslCert=" + file;
    }

    /** Returns the file of the certificate that a URL trusts. */
    public static Optional<String> findAuthority(String url) {
        Matcher file = Pattern.compile("(?i)[?&](?:sslrootcert=([^&]+)|serverSslCert=([^&]+))")
                .matcher(url);
        return file.find()
                ? Optional.of(file.group(1) != null ? URLDecoder.decode(file.group(1), UTF_8) : file.group(2))
                : Optional.empty();
    }

    private static String with(String url, String parameter) {
        return url + (url.contains("?") ? "&" : "?") + parameter;
    }
}
