package dev.counterfoil.workstation;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What is known of database URLs without a driver: where they hold a password, and where a file's path. */
public final class Urls {
    /** In each, group 1 comes before the password and stays. */
    private static final List<Pattern> PASSWORDS = List.of(
            Pattern.compile("(?i)([?&]\\s*[\\w.]*(?:password|pwd)\\d?\\s*=)[^&\\n]+"),
            Pattern.compile("(?i)([;:(, ]\\s*[\\w.]*(?:password|pwd)\\d?\\s*=)(?:\\{(?:[^}]|}})*+}|[^;\\n]+)"),
            Pattern.compile("(://[^\\[/:@\\s?;]*:)(?!\\d+[/;,?])[^\\s]+(?=@)"),
            Pattern.compile("((?:postgres|postgresql|mariadb|mysql)://[^:/?\\n]+:)[^/?\\n]+(?=@)"),
            Pattern.compile("(?i)(jdbc:oracle:\\w+:[^/@\\s]+/)[^\\n]+(?=@)"));

    private static final Pattern RELATIVE_FILE =
            Pattern.compile("(jdbc:(?:h2|sqlite):(?:file:)?+)(?![/\\\\~:]|\\w+:)([^;?]+)(.*)", Pattern.DOTALL);

    private static final Pattern FILE =
            Pattern.compile("jdbc:(?:h2|sqlite):(?:file:(?:/+(?=\\w:))?)?+(?!:|\\w{2,}:)([^;?]+).*", Pattern.DOTALL);

    private static final Pattern LOGIN =
            Pattern.compile("^(jdbc:(?:postgresql|mariadb|mysql)://)([^:/?]+?)(?::([^/?]*))?@(?![^/?]*@)");
    private static final Pattern SERVER =
            Pattern.compile("^(jdbc:(?:postgresql|mariadb|mysql)://[^/?]+/)([^/?]*)(?=\\?|$)");

    private Urls() {}

    /** Returns any text with the passwords of the URLs in it blanked out. */
    public static String mask(String text) {
        String masked = text;
        for (Pattern password : PASSWORDS) {
            masked = password.matcher(masked).replaceAll("$1***");
        }
        return masked;
    }

    public static boolean isUrl(String text) {
        return asJdbc(text).startsWith("jdbc:") || text.startsWith("ravendb:");
    }

    /** Spells a URL as the engines' own tools take it, such as {@code postgres://db.example/shop}, the way the drivers do. Any other stays as it is. */
    static String asJdbc(String url) {
        return url.matches("(?s)(postgres|postgresql|mysql|mariadb)://.*")
                ? "jdbc:"
                        + url.replaceFirst("^postgres:", "postgresql:").replaceFirst("^(\\w+://[^/?]*)(?=\\?|$)", "$1/")
                : url;
    }

    /** Returns a URL without the login and password before its host, which not every driver reads. */
    static String withoutLogin(String url) {
        return LOGIN.matcher(url).replaceFirst("$1");
    }

    static Optional<String> findLogin(String url) {
        return findInLogin(url, 2);
    }

    static Optional<String> findPassword(String url) {
        return findInLogin(url, 3);
    }

    private static Optional<String> findInLogin(String url, int group) {
        // Here a plus is no space.
        return LOGIN.matcher(url)
                .results()
                .findFirst()
                .map(login -> login.group(group))
                .map(text -> decoded(text.replace("+", "%2B")));
    }

    /** Only a percent sign with two digits is an escape. */
    private static String decoded(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
    }

    /** Returns the database that a URL names on a PostgreSQL, MariaDB or MySQL server, which may be empty; nothing for any other URL. */
    public static Optional<String> findDatabase(String url) {
        return SERVER.matcher(url)
                .results()
                .findFirst()
                .map(server -> server.group(2))
                .map(name -> url.startsWith("jdbc:postgresql:") ? decoded(name) : name);
    }

    /** Returns the URL of another database on such a server. With an empty name, that is the one to which any login may connect. */
    public static String withDatabase(String url, String name) {
        String spelled = !url.startsWith("jdbc:postgresql:")
                ? name
                : name.isEmpty() ? "postgres" : URLEncoder.encode(name, StandardCharsets.UTF_8);
        return SERVER.matcher(url).replaceFirst("$1" + Matcher.quoteReplacement(spelled));
    }

    public static boolean isFile(String url) {
        return FILE.matcher(url).matches();
    }

    /** Pins a relative file to the working folder, so that it means the same book wherever it is used later. */
    public static String absolute(String url) {
        Matcher file = RELATIVE_FILE.matcher(url);
        try {
            return file.matches()
                    ? file.group(1) + Path.of(file.group(2)).toAbsolutePath().normalize() + file.group(3)
                    : url;
        } catch (InvalidPathException e) {
            // Opening the book says what is wrong with it.
            return url;
        }
    }
}
