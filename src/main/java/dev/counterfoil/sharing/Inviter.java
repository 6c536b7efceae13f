package dev.counterfoil.sharing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.network.Tls;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the files that bring other computers to a book. */
public final class Inviter {
    /**
     * A file that was written.
     *
     * @param sqlToRun what the server's administrator must run before it can be opened, or null
     */
    public record Written(Invitation invitation, @Nullable String sqlToRun, List<Message> warnings) {}

    private final String name;
    private final ServerUrl server;
    private final @Nullable String certificate;

    /**
     * @param url how other computers reach the book
     * @param host the server's name on the network, or null for the one in the URL
     */
    public Inviter(String name, String url, @Nullable String host) {
        ServerUrl known = ServerUrl.parse(url);
        Optional<Path> trusted = Tls.findAuthority(url).map(Path::of);
        this.name = name;
        String reached = (host == null ? known : known.withHost(host.strip())).text(trusted.orElse(null));
        // The mode is spelled out, so that no release of the colleague's can read it as less.
        this.server = ServerUrl.parse(Tls.orVerified(reached));
        this.certificate = trusted.map(Inviter::certificatesIn).orElse(null);
    }

    /** Makes the login only once it is known that the file can be made. */
    public Written invite(Book book, String login, Role role, Path file) {
        List<Written> written = new ArrayList<>();
        WholeFile.writePrivate(file, out -> {
            Logins.Ticket ticket = book.logins().invite(login, role);
            Invitation invitation = new Invitation(
                    name,
                    server,
                    certificate,
                    new Invitation.Guest(
                            ticket.login(),
                            role,
                            ticket.name(),
                            ticket.password(),
                            ticket.expires(),
                            ticket.sqlToRun() != null));
            invitation.writeTo(out);
            written.add(new Written(invitation, ticket.sqlToRun(), warnings()));
        });
        return written.get(0);
    }

    /** Writes the connection for people who have a login: with its certificate, and with no login or password. */
    public Written export(Path file) {
        Invitation connection = new Invitation(name, server, certificate, null);
        WholeFile.write(file, connection::writeTo);
        return new Written(connection, null, warnings());
    }

    private List<Message> warnings() {
        return server.isLoopback() ? List.of(Message.of("invitation.loopback", server.hosts())) : List.of();
    }

    /** Takes only the certificates, since a server's PEM file may hold its key too. */
    private static String certificatesIn(Path file) {
        try {
            String text = new String(Files.readAllBytes(file), US_ASCII);
            String certificates = Pattern.compile("-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----")
                    .matcher(text)
                    .results()
                    .map(found -> found.group())
                    .collect(Collectors.joining("\n"));
            if (certificates.isEmpty()) {
                throw InvalidInputException.because("invitation.no-certificate", file);
            }
            return certificates;
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("workstation.cannot-read", file, Disk.why(e)), e);
        }
    }
}
