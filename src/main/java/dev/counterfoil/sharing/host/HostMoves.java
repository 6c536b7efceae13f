package dev.counterfoil.sharing.host;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.sharing.host.HostStatus.Phase;
import dev.counterfoil.values.Database;
import dev.counterfoil.workstation.Preferences;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.function.BiConsumer;

/** Moves the book between its file and the private server, and tells where it is. */
record HostMoves(Workstation workstation, HostNotes notes, HostServer server) {
    /** Returns the state of the file that the book came from. */
    Database.Status atSource() {
        return describe(notes.source()).status();
    }

    Database.Status inServer() {
        return describe(server.connection()).status();
    }

    /** Gives up a move into the server that has not finished. */
    void undo() {
        if (atSource() == Database.Status.MOVING) {
            between(notes.source(), server.connection(), Book::undoMove);
        }
    }

    void in(Progress progress) {
        server.bringUp();
        between(notes.source(), server.connection(), (source, target) -> {
            source.moveTo(target, progress);
            target.logins().letAdminsInvite();
        });
        workstation.connections().save(server.connection(), null);
        workstation.preferences().put(Preferences.LAST_CONNECTION, notes.connection());
        notes.setPhase(Phase.SHARED);
    }

    void back(Progress progress) {
        if (isEmbeddedSpent()) {
            workstation.hosted().setEmbeddedAside();
        }
        notes.setPhase(Phase.STOPPING);
        try {
            between(
                    server.connection(),
                    workstation.hosted().embeddedPlace(),
                    (source, target) -> source.moveTo(target, progress));
        } catch (RefusedException refused) {
            if (inServer() == Database.Status.LIVE) {
                notes.setPhase(Phase.SHARED);
            }
            throw refused;
        }
    }

    /** Tells whether the embedded book's file has to make room: its book has moved, or it cannot be read. */
    private boolean isEmbeddedSpent() {
        try {
            return describe(workstation.hosted().embeddedPlace()).status() == Database.Status.MOVED;
        } catch (UnavailableException e) {
            return switch (e.reason()) {
                case DAMAGED -> true;
                case NOT_SET_UP -> false;
                default -> throw e;
            };
        }
    }

    Database describe(SavedConnection connection) {
        return workstation.use(connection, null, Book::describe);
    }

    private void between(SavedConnection from, SavedConnection to, BiConsumer<Book, Book> work) {
        try (Book source = workstation.open(from, Options.defaults());
                Book target = workstation.open(to, Options.defaults())) {
            work.accept(source, target);
        }
    }
}
