package dev.counterfoil.sharing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The file that brings a computer to a book. Without a guest it is an exported connection, and holds no password.
 *
 * @param name what the connection is to be called
 * @param certificate the certificates to trust, in PEM, or null for those that Java trusts
 */
public record Invitation(
        String name,
        ServerUrl server,
        @Nullable String certificate,
        @Nullable Guest guest) {
    public static final String EXTENSION = "cfinvite";

    private static final String FORMAT = "counterfoil-invitation";
    private static final String CHECK = "check";
    private static final int MOST_BYTES = 1 << 20;

    /**
     * Who is invited.
     *
     * @param ticket the one-time login
     * @param password the one-time login's password
     * @param awaitsSql whether the server's administrator had still to make the logins when this was written
     */
    public record Guest(String login, Role role, String ticket, String password, Instant expires, boolean awaitsSql) {
        @Override
        public String toString() {
            return login;
        }
    }

    /** Tells by its name whether a file is an invitation. */
    public static boolean isNamedSo(String file) {
        return file.toLowerCase(Locale.ROOT).endsWith("." + EXTENSION);
    }

    public static Invitation read(Path file) {
        Properties fields = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            fields.load(new StringReader(new String(in.readNBytes(MOST_BYTES), UTF_8).replace("\uFEFF", "")));
        } catch (NoSuchFileException e) {
            throw new InvalidInputException(Message.of("workstation.no-such-file", file), e);
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("workstation.cannot-read", file, Disk.why(e)), e);
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException(Message.of("invitation.not-one", file), e);
        }
        if (!fields.containsKey(FORMAT) && !fields.containsKey(CHECK)) {
            throw InvalidInputException.because("invitation.not-one", file);
        }
        SortedMap<String, String> values = new TreeMap<>();
        fields.stringPropertyNames()
                .forEach(key -> values.put(key, fields.getProperty(key).stripTrailing()));
        String check = values.remove(CHECK);
        if (!checksum(values).equals(check)) {
            throw altered(file);
        }
        if (!"1".equals(values.get(FORMAT))) {
            throw InvalidInputException.because("invitation.newer", file);
        }
        try {
            return of(values);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw altered(file);
        }
    }

    private static Invitation of(Map<String, String> values) {
        UnaryOperator<String> field = key -> values.getOrDefault(key, "");
        return new Invitation(
                field.apply("name"),
                ServerUrl.parse(field.apply("url")),
                values.get("certificate"),
                !values.containsKey("ticket")
                        ? null
                        : new Guest(
                                field.apply("login"),
                                Role.valueOf(field.apply("role").toUpperCase(Locale.ROOT)),
                                field.apply("ticket"),
                                field.apply("password"),
                                Instant.parse(field.apply("expires")),
                                Boolean.parseBoolean(field.apply("awaits-sql"))));
    }

    void writeTo(OutputStream out) throws IOException {
        SortedMap<String, String> values = new TreeMap<>(Map.of(FORMAT, "1", "name", name, "url", server.text(null)));
        if (certificate != null) {
            values.put("certificate", certificate.strip());
        }
        if (guest != null) {
            values.putAll(Map.of(
                    "login", guest.login(),
                    "role", guest.role().name().toLowerCase(Locale.ROOT),
                    "ticket", guest.ticket(),
                    "password", guest.password(),
                    "expires", guest.expires().toString(),
                    "awaits-sql", Boolean.toString(guest.awaitsSql())));
        }
        Properties fields = new Properties();
        fields.putAll(values);
        fields.setProperty(CHECK, checksum(values));
        fields.store(out, null);
    }

    /** Finds an edit or damage on the way. It is no signature: the server holds the role, the date and the one use. */
    private static String checksum(SortedMap<String, String> values) {
        return Sha256.hex(values.toString());
    }

    private static InvalidInputException altered(Path file) {
        return InvalidInputException.because("invitation.altered", file);
    }
}
