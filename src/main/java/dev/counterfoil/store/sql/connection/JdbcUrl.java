package dev.counterfoil.store.sql.connection;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** A JDBC URL: which engine it needs, where it leads, and what in it must not be shown. */
public record JdbcUrl(String text, JdbcEngine engine) {
    private static final Pattern SECRET =
            Pattern.compile("(?i)(?:password\\d?|pwd)=(\\{[^}]*}|[^&;]+)|//[^/:@?;]*:([^?;]+)@");

    /** A value in braces may hold what looks like another parameter. */
    private static final String VALUE = "=(\\{(?:[^}]|}})*+}|[^%s]*)";

    /** Finds the engine of a URL, or refuses the URL without quoting it. */
    public static JdbcUrl parse(String text, List<? extends JdbcEngine> engines) {
        for (JdbcEngine engine : engines) {
            for (String scheme : engine.schemes()) {
                if (text.startsWith("jdbc:" + scheme + ":")) {
                    return new JdbcUrl(text, engine);
                }
            }
        }
        throw InvalidInputException.because(
                "database.unknown-url",
                engines.stream()
                        .map(engine -> "jdbc:" + engine.schemes().get(0) + ":")
                        .toList());
    }

    public static String withoutParameters(String url) {
        return url.replaceFirst("//[^/:@?;]*(:[^?;]*)?@", "//").replaceFirst("(?si)([?;&]|\\(?password=).*", "");
    }

    /** Tells whether the URL itself has a parameter. */
    public boolean sets(String name) {
        return Pattern.compile("(?i)[?&;]" + Pattern.quote(name) + "=")
                .matcher(text)
                .find();
    }

    /** Returns the parameters, from the character that begins them: {@code ?} or {@code ;}. */
    public String parameters(char start) {
        return text.indexOf(start) < 0 ? "" : text.substring(text.indexOf(start));
    }

    /** Returns the last value that the URL gives a parameter, whose names are a regular expression. */
    public Optional<String> findParameter(char start, String names) {
        String between = start == '?' ? "&" : ";";
        return Pattern.compile("([^?&;=]+)" + VALUE.formatted(between))
                .matcher(parameters(start))
                .results()
                .filter(parameter -> parameter.group(1).strip().matches("(?i)" + names))
                .map(parameter -> parameter.group(2).strip())
                .reduce((earlier, later) -> later)
                .filter(value -> !value.isEmpty());
    }

    /** Returns some of the parameters in one spelling and order. Each is given as {@code name|synonym}. */
    public String only(char start, String... parameters) {
        StringJoiner kept = new StringJoiner(start == '?' ? "&" : ";", "" + start, "").setEmptyValue("");
        for (String names : parameters) {
            findParameter(start, names).ifPresent(value -> kept.add(names.split("\\|", 2)[0] + "=" + value));
        }
        return kept.toString();
    }

    public JdbcUrl with(char start, String name, String value) {
        return new JdbcUrl(
                text + (start == '?' && text.indexOf(start) >= 0 ? '&' : start) + name + "=" + value, engine);
    }

    public String prefix() {
        return text.substring(0, text.indexOf(':', "jdbc:".length()) + 1);
    }

    /** Returns what stands between the prefix and the parameters. */
    public String name(char start) {
        return text.substring(
                prefix().length(), text.length() - parameters(start).length());
    }

    /** Returns the file that a {@link #name} stands for. */
    public Path file(String name) {
        String path = name.replaceFirst("^file:(//(?=/))?", "").replaceFirst("^/(?=[A-Za-z]:)", "");
        if (path.matches("[A-Za-z]{2,}:.*")) {
            throw InvalidInputException.because("database.path-not-plain", prefix());
        }
        if (path.matches("~[/\\\\].*")) {
            path = System.getProperty("user.home") + path.substring(1);
        }
        try {
            return Path.of(path).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw InvalidInputException.because("database.path-invalid", e.getReason());
        }
    }

    /** Returns what tells this book from every other, and holds no secret. */
    public String location() {
        return engine.place(this) + engine.choice(this);
    }

    /** Returns the texts that no message may hold, longest first. */
    public List<String> secrets(Options options) {
        List<String> secrets = new ArrayList<>();
        SECRET.matcher(text).results().forEach(found -> secrets.add(Objects.toString(found.group(1), found.group(2))));
        engine.findPassword(text).ifPresent(secrets::add);
        secrets.add(Objects.toString(options.password(), ""));
        secrets.removeIf(String::isEmpty);
        secrets.sort(Comparator.comparing(String::length).reversed());
        return secrets;
    }

    @Override
    public String toString() {
        return location();
    }
}
