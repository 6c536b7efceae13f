package dev.counterfoil.workstation;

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
            Pattern.compile("(?i)([;:(,]\\s*[\\w.]*(?:password|pwd)\\d?\\s*=)(?:\\{(?:[^}]|}})*+}|[^;\\n]+)"),
            Pattern.compile("(://[^\\[/:@\\s?;]*:)(?!\\d+[/;,?])[^\\s]+(?=@)"),
            Pattern.compile("(?i)(jdbc:oracle:\\w+:[^/@\\s]+/)[^\\n]+(?=@)"));

    private static final Pattern RELATIVE_FILE =
            Pattern.compile("(jdbc:(?:h2|sqlite):(?:file:)?+)(?![/\\\\~:]|\\w+:)([^;?]+)(.*)", Pattern.DOTALL);

    private static final Pattern FILE =
            Pattern.compile("jdbc:(?:h2|sqlite):(?:file:(?:/+(?=\\w:))?)?+(?!:|\\w{2,}:)([^;?]+).*", Pattern.DOTALL);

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
        return text.startsWith("jdbc:") || text.startsWith("ravendb:");
    }

    /** Returns the file of an embedded database, perhaps without its ending. */
    public static Optional<Path> findFile(String url) {
        Matcher file = FILE.matcher(url);
        try {
            return file.matches()
                    ? Optional.of(Path.of(file.group(1)
                            .replaceFirst("^~(?=[/\\\\])", Matcher.quoteReplacement(System.getProperty("user.home")))))
                    : Optional.empty();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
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
