package dev.counterfoil.sharing;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.network.Tls;
import java.net.URL;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The address of a book on PostgreSQL, MariaDB or MySQL, in a form that can go to another computer. It holds no login
 * and no path, and only such settings as cannot make a driver read a file or load a class.
 *
 * @param scheme {@code postgresql}, {@code mariadb} or {@code mysql}
 * @param hosts each with its port, if that is given
 */
public record ServerUrl(String scheme, List<String> hosts, String database, Map<String, String> settings) {
    private static final String POSTGRES = "postgresql";
    private static final String SHARED_BY = "sharedBy";
    private static final Pattern URL =
            Pattern.compile("jdbc:(postgresql|mariadb|mysql)://([^/?@]+)/([^/?]*)(?:\\?(.*))?");
    private static final Pattern HOST = Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:.]+])(:\\d{1,5})?");
    private static final Pattern STAYS = Pattern.compile("(?i)(user|password|sslrootcert|serverSslCert)=.*");
    private static final Pattern TRAVELS = Pattern.compile("sslfactory=org\\.postgresql\\.ssl\\.DefaultJavaSSLFactory"
            + "|(?i:ssl|useSSL|sslmode|currentSchema|targetServerType|prepareThreshold|connectTimeout|socketTimeout"
            + "|permitMysqlScheme|allowPublicKeyRetrieval|sharedBy)(=[\\p{L}\\p{M}\\p{N}_.,%+-]*)?");

    /**
     * Returns the address of a book that a computer shares. Its certificate is its own and vouches for no other, so
     * names are not checked against it, and the computer can change its address.
     */
    public static ServerUrl sharedBy(String computer, List<String> hosts, int port, String database) {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("sslmode", "verify-ca");
        settings.put(SHARED_BY, computer);
        return new ServerUrl(
                POSTGRES, hosts.stream().map(host -> host + ":" + port).toList(), database, settings);
    }

    /** Reads a URL, leaving out its login and its certificate's path. */
    public static ServerUrl parse(String url) {
        Matcher parts = URL.matcher(url);
        if (!parts.matches()) {
            throw InvalidInputException.because("invitation.needs-server");
        }
        Map<String, String> settings = new LinkedHashMap<>();
        for (String setting : Objects.toString(parts.group(4), "").split("&", -1)) {
            String[] pair = setting.split("=", 2);
            if (TRAVELS.matcher(setting).matches()) {
                settings.put(pair[0], pair.length > 1 ? pair[1] : "true");
            } else if (!setting.isEmpty() && !STAYS.matcher(setting).matches()) {
                throw InvalidInputException.because("invitation.setting-stays", pair[0]);
            }
        }
        return new ServerUrl(parts.group(1), List.of(parts.group(2).split(",", -1)), parts.group(3), settings);
    }

    public ServerUrl {
        for (String host : hosts) {
            if (!HOST.matcher(host).matches()) {
                throw InvalidInputException.because("invitation.not-a-host", host);
            }
        }
    }

    /** Returns the name of the computer that shares the book, unless it is on an office's own server. */
    public Optional<String> findSharer() {
        return Optional.ofNullable(settings.get(SHARED_BY));
    }

    /** Returns what people call the server. */
    public String title() {
        return findSharer().orElse(hosts.get(0).replaceFirst(":\\d+$", ""));
    }

    /** Tells whether every host is a name by which a computer means itself. */
    public boolean isLoopback() {
        return hosts.stream().allMatch(host -> host.matches("(?i)(localhost|127[.\\d]+|\\[::1])(:\\d+)?"));
    }

    ServerUrl withHosts(List<String> others) {
        return new ServerUrl(scheme, others, database, settings);
    }

    /** Returns this address under another name or address. The port stays, unless that has one. */
    ServerUrl withHost(String host) {
        return withHosts(List.of(
                host.matches(".*:\\d+")
                        ? host
                        : host + HOST.matcher(hosts.get(0)).replaceFirst("$2")));
    }

    /** Returns the URL, trusting the certificate in a file. */
    public String text(@Nullable Path certificate) {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        settings.forEach((name, value) -> query.add(name + "=" + value));
        String start = "jdbc:" + scheme + "://";
        if (certificate != null) {
            query.add(Tls.trusting(start, certificate.toString()));
        }
        return start + String.join(",", hosts) + "/" + database + query;
    }
}
