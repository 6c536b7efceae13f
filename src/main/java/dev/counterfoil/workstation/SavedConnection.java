package dev.counterfoil.workstation;

import dev.counterfoil.model.InvalidInputException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How to reach a book. The embedded book and a URL given for one command have one too, which is never saved.
 *
 * @param name what the user calls it
 * @param colour its mark in the window, such as {@code #1a7f37}, or null
 * @param url a JDBC URL or {@code ravendb:http://host:port/database}; show {@link #location()} instead
 * @param login the database login, or null
 * @param driverJar the jar of a driver that is not included, or null
 * @param clientCertificate the PKCS #12 file for RavenDB, or null
 * @param passwordSaved whether the system keyring holds its password
 */
public record SavedConnection(
        String name,
        @Nullable String colour,
        String url,
        @Nullable String login,
        @Nullable Path driverJar,
        @Nullable Path clientCertificate,
        boolean passwordSaved) {
    private static final Pattern SHARER = Pattern.compile("[?&]sharedBy=([^&]+)");

    public SavedConnection {
        if (url.matches("(?s)\\w+://[^/?]*/[^?]*@.*")) {
            throw InvalidInputException.because("workstation.unescaped-password");
        }
        url = Urls.asJdbc(url);
    }

    public static SavedConnection of(String name, String url) {
        return new SavedConnection(name, null, url, null, null, null, false);
    }

    public SavedConnection withUrl(String other) {
        return new SavedConnection(name, colour, other, login, driverJar, clientCertificate, passwordSaved);
    }

    /** Returns the way to another database of its server. The keyring has no password for it. */
    public SavedConnection onServer(String database) {
        String other = Urls.withDatabase(url, database);
        return new SavedConnection(
                Urls.isUrl(name) ? Urls.mask(other) : name + "/" + database,
                colour,
                other,
                login,
                driverJar,
                null,
                false);
    }

    /** Returns the URL with any password blanked out. */
    public String location() {
        return Urls.mask(url);
    }

    /** Names the preference that holds the organisation at the head of its reports. */
    public String organisationKey() {
        return "organisation." + name;
    }

    /** Returns the name of the computer that shares the book, if Counterfoil runs its server. */
    public Optional<String> findSharer() {
        return SHARER.matcher(url).results().map(found -> found.group(1)).findFirst();
    }

    /** Names the password in the keyring. It holds the URL, so that an edited connection sends it to no other server. */
    String account() {
        return name + " (" + (login == null ? "" : login + " at ") + url + ")";
    }

    @Override
    public String toString() {
        return name;
    }
}
