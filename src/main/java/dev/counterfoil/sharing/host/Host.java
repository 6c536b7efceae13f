package dev.counterfoil.sharing.host;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.sharing.Inviter;
import dev.counterfoil.sharing.host.HostStatus.Phase;
import dev.counterfoil.values.Database;
import dev.counterfoil.workstation.HostedBook;
import dev.counterfoil.workstation.LocalRestore;
import dev.counterfoil.workstation.Preferences;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shares this computer's book, and takes it back. Each call can be made again after a kill, and goes on from where that
 * left things. The book itself only ever changes places by a move, so it is never live in two.
 */
public final class Host {
    /** What the connection to the shared book is saved as, here and on the colleagues' computers. */
    public static final String CONNECTION = "office";

    private final Workstation workstation;
    private final HostedBook hosted;
    private final HostNotes notes;
    private final HostServer server;
    private final HostMoves moves;
    private final Autostart autostart;

    public Host(Workstation workstation, Map<String, String> environment) {
        this.workstation = workstation;
        this.hosted = workstation.hosted();
        this.notes = new HostNotes(hosted);
        this.server = new HostServer(workstation, environment);
        this.moves = new HostMoves(workstation, notes, server);
        this.autostart = Autostart.of(environment, workstation.folders().data());
    }

    /** Returns the folder of the programs that would run the server, or says what to install. */
    public Path findPrograms(@Nullable Path named) {
        return server.programs(named).folder();
    }

    /**
     * Shares a book, or starts the server of the one that is shared.
     *
     * @param source gives the book to share, which must be a file; it is not asked once sharing has begun
     */
    public HostStatus start(Supplier<SavedConnection> source, HostOptions options, Progress progress) {
        HostServer.requireOrdinaryUser();
        List<Message> warnings = new ArrayList<>();
        hosted.alone(() -> {
            if (notes.phase() == Phase.NOT_SHARED) {
                begin(source.get(), options);
            } else {
                change(options);
            }
            if (options.autostart() != null) {
                notes.setAutostart(options.autostart());
            }
            if (notes.phase() == Phase.STARTING) {
                moveInOrGiveUp(progress);
            } else {
                resume();
            }
            if (notes.autostart()) {
                Optional<Message> failure = autostart.enable();
                notes.setEntryFailed(failure.isPresent());
                failure.ifPresent(warnings::add);
            } else if (autostart.disable()) {
                // Ending the entry's process may have taken the server along.
                server.bringUp();
            }
        });
        backUpIfDue();
        return server.status(warnings);
    }

    /** Refuses what it can before anything is made. */
    private void begin(SavedConnection source, HostOptions options) {
        if (!workstation.isFile(source) || source.equals(workstation.practice())) {
            throw CONFLICT.because("sharing.not-a-file", source.name());
        }
        if (workstation.isLocal(source)
                && !workstation.hasLocalBook()
                && !workstation.connections().list().isEmpty()) {
            throw CONFLICT.because("sharing.no-own-book");
        }
        PostgresPrograms programs = server.programs(options.programs());
        Listening listening = Listening.of(options, null);
        server.requireFree(listening);
        Database book = moves.describe(source);
        if (book.status() != Database.Status.LIVE) {
            throw CONFLICT.because("sharing.not-live", book.location());
        }
        String name = CONNECTION;
        for (int i = 2; workstation.connections().find(name).isPresent(); i++) {
            name = CONNECTION + "-" + i;
        }
        notes.begin(source, name, listening);
        notes.setPrograms(programs.folder());
    }

    private void change(HostOptions options) {
        Listening before = notes.listening();
        Listening wanted = Listening.of(options, before);
        if (options.programs() != null) {
            notes.setPrograms(server.programs(options.programs()).folder());
        }
        if (!wanted.equals(before)) {
            // A server that runs is not stopped unless it can be started again.
            server.programs(null);
            if (wanted.port() != before.port()) {
                server.requireFree(wanted);
            }
            server.shutDown();
            notes.setListening(wanted);
        }
    }

    /** After a failure the book is put back in use where it was, if that can be done. */
    private void moveInOrGiveUp(Progress progress) {
        try {
            moves.in(progress);
        } catch (RuntimeException failure) {
            try {
                moves.undo();
                if (moves.atSource() == Database.Status.LIVE) {
                    end();
                }
            } catch (CounterfoilException alsoFailed) {
                failure.addSuppressed(alsoFailed);
            }
            throw failure;
        }
    }

    private void resume() {
        server.bringUp();
        if (notes.phase() == Phase.STOPPING) {
            if (moves.inServer() != Database.Status.LIVE) {
                throw CONFLICT.because("sharing.status.stopping");
            }

            notes.setPhase(Phase.SHARED);
        }
        workstation.connections().save(server.connection(), null);
    }

    /** Starts the server if the book is shared and the server is down. */
    public void wake() {
        hosted.alone(() -> {
            if (notes.phase().holdsBook() && !server.isRunning()) {
                server.bringUp();
            }
        });
    }

    /** Moves the book back into the embedded one, and ends the server. Its files are set aside, not deleted. */
    public void stop(Progress progress) {
        hosted.alone(() -> {
            requireBegun();
            if (notes.phase() == Phase.STARTING) {
                if (moves.atSource() == Database.Status.LIVE) {
                    end();
                    return;
                }
                moves.in(progress);
            }
            server.bringUp();
            // A book that has moved on to another server stays there.
            if (moves.inServer() != Database.Status.MOVED) {
                moves.back(progress);
            }
            end();
        });
    }

    /**
     * Ends the sharing where the server cannot run, by restoring a backup as the embedded book. Its counters are then on
     * hold, as after any restore.
     *
     * @param named the backup, or null for the latest automatic one
     * @return the backup that was restored
     */
    public Path stopFromBackup(@Nullable Path named, Progress progress) {
        requireBegun();
        Path backup = Optional.ofNullable(named)
                .or(workstation.backups()::findNewest)
                .orElseThrow(() -> CONFLICT.because(
                        "sharing.no-backup", workstation.backups().folder()));
        hosted.alone(() -> {
            requireBegun();
            if (notes.phase() == Phase.STARTING || canServe()) {
                throw CONFLICT.because("sharing.backup-not-needed");
            }
            LocalRestore restore = workstation.localRestore();
            restore.prepare(book -> BackupFile.restore(book, backup, progress));
            // In this order, so that nothing starts the server once a second copy is live.
            end();
            restore.putInPlace();
        });
        try (Book book = workstation.open(workstation.local(), Options.defaults())) {
            workstation.backups().hearWitnesses(book, backup);
        }
        return backup;
    }

    /** A server that is only down has entries that a backup may lack, so it is started first. */
    private boolean canServe() {
        try {
            server.bringUp();
            return moves.inServer() != Database.Status.NOT_SET_UP;
        } catch (UnavailableException e) {
            return false;
        }
    }

    private void end() {
        server.shutDown();
        autostart.disable();
        for (SavedConnection saved : workstation.connections().list()) {
            if (hosted.isReachedBy(saved)) {
                workstation.preferences().put(Preferences.LAST_CONNECTION, Workstation.LOCAL);
                workstation.connections().remove(saved.name());
            }
        }
        hosted.setAside();
    }

    public HostStatus status() {
        return server.status(List.of());
    }

    /**
     * Returns what writes invitations to any book. For the one that is shared here, they lead to this computer's names
     * and addresses as they are now.
     *
     * @param host the server's name on the network, or null for the usual ones
     */
    public Inviter inviter(SavedConnection connection, @Nullable String host) {
        if (!hosted.isReachedBy(connection)) {
            boolean saved = workstation.connections().find(connection.name()).isPresent();
            return new Inviter(saved ? connection.name() : CONNECTION, connection.url(), host);
        }
        Listening listening = notes.listening();
        if (listening.addresses().isEmpty()) {
            throw CONFLICT.because("sharing.no-network");
        }
        notes.setInvitedTo(listening.addressesWithPort());
        return new Inviter(CONNECTION, server.url(listening.hosts()), host);
    }

    /** Tells whether the start-up entry's process is still wanted. */
    boolean isToBeKept() {
        return notes.phase() != Phase.NOT_SHARED && notes.autostart();
    }

    /** Brings the shared book's copies up to date, and makes its automatic backup if one is due. */
    void backUpIfDue() {
        if (notes.phase() == Phase.SHARED) {
            try (Book book = workstation.open(server.connection(), Options.defaults())) {
                book.copies().catchUp(true);
                workstation.backups().runIfDue(book, false);
            }
        }
    }

    private void requireBegun() {
        if (notes.phase() == Phase.NOT_SHARED) {
            throw CONFLICT.because("sharing.status.not-shared");
        }
    }
}
