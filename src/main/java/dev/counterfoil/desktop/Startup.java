package dev.counterfoil.desktop;

import dev.counterfoil.desktop.common.WindowPreferences;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * The book with which the window begins. It is opened while JavaFX is still starting.
 *
 * @param connection the one used last, or empty if the user has to choose
 * @param opening that book on its way, unless a password is needed first
 */
record Startup(Workstation workstation, Optional<SavedConnection> connection, Optional<Future<OpenBook>> opening) {
    static final String LAST_CONNECTION = "connection";

    static Startup begin(Workstation workstation) {
        Optional<SavedConnection> last = findLast(workstation);
        return new Startup(
                workstation,
                last,
                last.filter(found -> !OpenBook.needsPassword(found)).map(found -> {
                    FutureTask<OpenBook> task = new FutureTask<>(() -> OpenBook.open(workstation, found, null));
                    Thread thread = new Thread(task, "counterfoil-start");
                    thread.setDaemon(true);
                    thread.start();
                    return task;
                }));
    }

    /** Never stands one book in for another: if the last one is no longer known, the user chooses. */
    private static Optional<SavedConnection> findLast(Workstation workstation) {
        String name = WindowPreferences.read(workstation, LAST_CONNECTION).orElse(null);
        try {
            return name == null && !workstation.hasLocalBook()
                    ? Optional.empty()
                    : Optional.of(workstation.choose(name));
        } catch (CounterfoilException e) {
            return Optional.empty();
        }
    }
}
