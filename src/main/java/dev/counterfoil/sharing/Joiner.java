package dev.counterfoil.sharing;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.RandomPasswords;
import dev.counterfoil.values.Sha256;
import dev.counterfoil.values.Trouble;
import dev.counterfoil.workstation.Connections;
import dev.counterfoil.workstation.Preferences;
import dev.counterfoil.workstation.PrivateFiles;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings this computer to the book of an invitation, and saves the connection. */
public final class Joiner {

    private static final Duration WAIT = Duration.ofSeconds(8);

    private final Workstation workstation;
    private final Invitation invitation;
    private final @Nullable Path certificate;

    public Joiner(Workstation workstation, Invitation invitation) {
        this.workstation = workstation;
        this.invitation = invitation;
        String trusted = invitation.certificate();
        this.certificate = trusted == null
                ? null
                : workstation
                        .folders()
                        .data()
                        .resolve("certificates")
                        .resolve(Sha256.hex(trusted).substring(0, 16) + ".crt");
    }

    /**
     * Uses the invitation up, and gives its login a password.
     *
     * @param chosen the password that the user will type, or null for a random one in the keyring
     */
    public SavedConnection accept(@Nullable String chosen) {
        Invitation.Guest guest = Objects.requireNonNull(invitation.guest());
        if (Instant.now().isAfter(guest.expires())) {
            throw CONFLICT.because("invitation.expired", LocalDate.ofInstant(guest.expires(), ZoneId.systemDefault()));
        }
        if (chosen != null && (chosen.isEmpty() || chosen.equals(guest.password()))) {
            throw InvalidInputException.because("invitation.choose-password");
        }
        keepCertificate();
        ServerUrl server = reach(guest);
        String password = chosen != null ? chosen : RandomPasswords.next();
        // Saved first: after a kill in between, the invitation is still good. The other way round, both would be lost.
        SavedConnection saved = save(server, guest.login(), chosen == null ? password : null);
        withTicket(server, guest, logins -> logins.accept(guest.login(), password));
        workstation.preferences().put(Preferences.LAST_CONNECTION, saved.name());
        return saved;
    }

    /**
     * Saves an exported connection for someone who has a login. It does not connect.
     *
     * @param password one to keep in the keyring, or null
     */
    public SavedConnection adopt(@Nullable String login, @Nullable String password) {
        keepCertificate();
        return save(invitation.server(), login, password);
    }

    /** Says what joining will do to a book of this computer's own. */
    public static List<Message> warnings(Workstation workstation) {
        return workstation.hasLocalBook() ? List.of(Message.of("invitation.own-book")) : List.of();
    }

    /** Checks the ticket, and leaves out those of a sharing computer's names and addresses that fail from here. */
    private ServerUrl reach(Invitation.Guest guest) {
        ServerUrl server = invitation.server();
        List<List<String>> ways = server.findSharer().isPresent()
                ? server.hosts().stream().map(List::of).toList()
                : List.of(server.hosts());
        List<CompletableFuture<Optional<CounterfoilException>>> tries = ways.stream()
                .map(hosts -> CompletableFuture.supplyAsync(
                        () -> findFailure(server.withHosts(hosts), guest), work -> new Thread(work).start()))
                .toList();
        List<String> good = new ArrayList<>();
        List<CounterfoilException> failures = new ArrayList<>();
        for (int i = 0; i < ways.size(); i++) {
            List<String> hosts = ways.get(i);
            tries.get(i).join().ifPresentOrElse(failures::add, () -> good.addAll(hosts));
        }
        if (good.isEmpty()) {
            throw Collections.min(failures, Comparator.comparingInt(Joiner::vagueness));
        }
        return server.withHosts(good);
    }

    private Optional<CounterfoilException> findFailure(ServerUrl server, Invitation.Guest guest) {
        try {
            withTicket(server, guest, logins -> logins.checkTicket(guest.login()));
            return Optional.empty();
        } catch (CounterfoilException e) {
            return Optional.of(e);
        }
    }

    /** The right server's answer says most, and silence least. */
    private static int vagueness(CounterfoilException failure) {
        return failure instanceof RefusedException ? 0 : Trouble.SHARER_SILENT.caused(failure) ? 2 : 1;
    }

    private void withTicket(ServerUrl server, Invitation.Guest guest, Consumer<Logins> work) {
        Options options = Options.defaults()
                .withLogin(guest.ticket())
                .withPassword(guest.password())
                .withWaitLimit(WAIT);
        try (Book book = Book.open(server.text(certificate), options)) {
            work.accept(book.logins());
        } catch (UnavailableException e) {
            if (Trouble.WRONG_PASSWORD.caused(e)) {
                throw CONFLICT.because(guest.awaitsSql() ? "invitation.used-or-not-made" : "invitation.used");
            }
            throw Trouble.LOGIN_BARRED.caused(e) ? CONFLICT.because("invitation.withdrawn") : e;
        }
    }

    private SavedConnection save(ServerUrl server, @Nullable String login, @Nullable String password) {
        Connections connections = workstation.connections();
        String name = invitation.name();
        for (int i = 2;
                connections.find(name).filter(other -> !isEarlier(other, login)).isPresent();
                i++) {
            name = invitation.name() + "-" + i;
        }
        String colour = connections.find(name).map(SavedConnection::colour).orElse(null);
        // An exported connection that is taken in again leaves the password where it is.
        SavedConnection saved = connections.save(
                new SavedConnection(
                        name, colour, server.text(certificate), login, null, null, invitation.guest() == null),
                password);
        new OwnCounters(workstation, saved).joined();
        return saved;
    }

    /** Tells whether a connection is this person's earlier way to the same book, which the new one replaces. */
    private boolean isEarlier(SavedConnection other, @Nullable String login) {
        if (!Objects.equals(other.login(), login) || workstation.hosted().isReachedBy(other)) {
            return false;
        }
        try {
            ServerUrl earlier = ServerUrl.parse(other.url());
            return earlier.title().equals(invitation.server().title())
                    && earlier.database().equals(invitation.server().database());
        } catch (InvalidInputException notOneOfOurs) {
            return false;
        }
    }

    private void keepCertificate() {
        if (certificate != null) {
            PrivateFiles.createFolder(Disk.folderOf(certificate));
            WholeFile.write(certificate, out -> out.write((invitation.certificate() + "\n").getBytes(UTF_8)));
        }
    }
}
