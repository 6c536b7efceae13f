package dev.counterfoil.store.sql;

import dev.counterfoil.model.Engine;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A JDBC URL: which driver it needs, where it leads, and what in it must not be shown. */
final class Address {
    private static final Pattern SECRET = Pattern.compile(
            "(?i)(?:password\\d?|pwd)=(\\{[^}]*}|[^&;]+)|//[^/:@?;]*:([^?;]+)@|^jdbc:oracle:\\w+:[^/@]+/(.+)@");
    private static final Pattern DATABASE_NAME = Pattern.compile("(?i);database(?:Name)?=[^;]*");

    private final String url;
    private final String scheme;
    private final Dialect dialect;

    Address(String url) {
        this.url = url;
        String[] parts = url.split(":", 3);
        scheme = parts.length == 3 && parts[0].equals("jdbc") ? parts[1] : "";
        dialect = switch (scheme) {
            case "h2" -> new H2Dialect(url);
            case "postgresql" -> new PostgresDialect();
            case "mariadb" -> new MySqlDialect(Engine.MARIADB);
            case "mysql" -> new MySqlDialect(Engine.MYSQL);
            case "sqlite" -> new SqliteDialect();
            case "firebird", "firebirdsql" -> new FirebirdDialect(3);
            case "sqlserver" -> new SqlServerDialect();
            case "oracle" -> new OracleDialect();
            default ->
                throw new InvalidInputException("A database's URL must begin with jdbc:h2:, jdbc:postgresql:,"
                        + " jdbc:mariadb:, jdbc:mysql:, jdbc:sqlite:, jdbc:firebird:, jdbc:sqlserver:, jdbc:oracle:"
                        + " or ravendb:.");
        };
    }

    String url() {
        return url;
    }

    /** Returns the dialect that the URL suggests, which serves until the server has said what it is. */
    Dialect dialect() {
        return dialect;
    }

    /** Tells whether the URL itself has a parameter. */
    boolean sets(String name) {
        return Pattern.compile("(?i)[?&;]" + Pattern.quote(name) + "=")
                .matcher(url)
                .find();
    }

    /** Returns the URL's parameters, with the character that begins them. */
    String parameters() {
        int start = url.indexOf(dialect.engine() == Engine.H2 ? ';' : '?');
        return start < 0 ? "" : url.substring(start);
    }

    /** Returns the file of an embedded database, for H2 without its ending. */
    Optional<Path> findFile() {
        String name =
                url.substring(prefix().length(), url.length() - parameters().length());
        if (dialect.isServer()
                || name.isEmpty()
                || name.matches("(mem|(file:)?:memory):.*")
                || url.contains("mode=memory")) {
            return Optional.empty();
        }
        if (dialect.engine() == Engine.SQLITE && name.startsWith("file:")) {
            name = URLDecoder.decode(name.replace("+", "%2B"), StandardCharsets.UTF_8);
        }
        name = name.replaceFirst("^file:(//(?=/))?", "").replaceFirst("^/(?=[A-Za-z]:)", "");
        if (name.matches("[A-Za-z]{2,}:.*")) {
            throw new InvalidInputException("The URL must give a plain path after " + prefix() + ".");
        }
        if (name.matches("~[/\\\\].*")) {
            name = System.getProperty("user.home") + name.substring(1);
        }
        if (dialect.engine() == Engine.H2) {
            name = name.replaceFirst("\\.mv\\.db$", "");
        }
        try {
            return Optional.of(Path.of(name).toAbsolutePath().normalize());
        } catch (InvalidPathException e) {
            throw new InvalidInputException("The database's path is not valid: " + e.getReason() + ".");
        }
    }

    String prefix() {
        return "jdbc:" + scheme + ":";
    }

    String location() {
        Optional<Path> file = findFile();
        if (file.isPresent()) {
            return prefix() + file.get();
        }
        Matcher database = DATABASE_NAME.matcher(url);
        String plain = url.replaceFirst("//[^/:@?;]*(:[^?;]*)?@", "//")
                .replaceFirst("^(jdbc:oracle:\\w+:).*@", "$1@")
                .replaceFirst("(?si)([?;&]|\\(?password=).*", "");
        return scheme.equals("sqlserver") && database.find() ? plain + database.group() : plain;
    }

    /** Returns the texts that no message may hold, longest first. */
    List<String> secrets(Options options) {
        List<String> secrets = new ArrayList<>();
        Matcher found = SECRET.matcher(url);
        while (found.find()) {
            for (int group = 1; group <= found.groupCount(); group++) {
                secrets.add(Objects.toString(found.group(group), ""));
            }
        }
        secrets.add(Objects.toString(options.password(), ""));
        secrets.removeIf(String::isEmpty);
        secrets.sort(Comparator.comparing(String::length).reversed());
        return secrets;
    }
}
