package dev.counterfoil.store.raven;

import dev.counterfoil.model.InvalidInputException;
import java.net.URL;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of a {@code ravendb:} URL.
 *
 * @param clusterWide whether set-up is to choose cluster-wide transactions even on one node
 */
public record RavenUrl(String server, String database, boolean clusterWide) {
    private static final Pattern URL = Pattern.compile(
            "ravendb:(https?://(?:[\\w.-]+|\\[[0-9a-f:.]+])(?::(\\d{1,5}))?)/([\\w.-]+)/?(\\?transactions=cluster-wide)?",
            Pattern.CASE_INSENSITIVE);

    public static RavenUrl parse(String url) {
        Matcher parts = URL.matcher(url.strip());
        if (!parts.matches() || (parts.group(2) != null && Integer.parseInt(parts.group(2)) > 65_535)) {
            // The URL is not repeated, since it may hold a password.
            throw InvalidInputException.because("raven.url-form");
        }
        return new RavenUrl(parts.group(1).toLowerCase(Locale.ROOT), parts.group(3), parts.group(4) != null);
    }

    public String location() {
        return "ravendb:" + server + "/" + database;
    }
}
