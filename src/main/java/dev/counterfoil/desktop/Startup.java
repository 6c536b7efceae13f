package dev.counterfoil.desktop;

import dev.counterfoil.desktop.common.WindowPreferences;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.workstation.Preferences;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The book with which the window begins. It is opened while JavaFX is still starting.
 *
 * @param connection that book, or empty if the user has to choose
 * @param opening that book on its way, unless a password is needed first
 * @param invitation the file with which the window was started
 * @param problem why the book that was laid down for this computer cannot be used
 */
record Startup(
        Workstation workstation,
        Optional<SavedConnection> connection,
        Optional<Opening> opening,
        Optional<Path> invitation,
        Optional<CounterfoilException> problem) {
    static final String LAST_CONNECTION = Preferences.LAST_CONNECTION;

    static Startup begin(Workstation workstation, Map<String, String> environment, @Nullable Path invitation) {
        try {
            Optional<SavedConnection> first = findFirst(workstation, environment);
            return new Startup(
                    workstation,
                    first,
                    first.filter(found -> !OpenBook.needsPassword(workstation, found))
                            .map(found -> Opening.begin(workstation, found, null)),
                    Optional.ofNullable(invitation),
                    Optional.empty());
        } catch (CounterfoilException e) {
            return new Startup(
                    workstation, Optional.empty(), Optional.empty(), Optional.ofNullable(invitation), Optional.of(e));
        }
    }

    /** Takes the one in the environment, else the one used last, else the computer's default, else the only one. */
    private static Optional<SavedConnection> findFirst(Workstation workstation, Map<String, String> environment) {
        String named = environment.getOrDefault("COUNTERFOIL_DB", "");
        if (!named.isEmpty()) {
            return Optional.of(workstation.choose(named));
        }
        boolean mayUseOwn = workstation.settings().allowsPrivateBook();
        Optional<String> last = WindowPreferences.read(workstation, LAST_CONNECTION)
                .filter(name -> mayUseOwn || !name.equals(Workstation.LOCAL));
        if (last.isPresent()) {
            return findKnown(workstation, last.get());
        }
        if (workstation.settings().findBook().isPresent()) {
            return Optional.of(workstation.choose(null));
        }
        List<SavedConnection> saved = workstation.connections().list();
        if (saved.isEmpty()) {
            return Optional.of(workstation.local())
                    .filter(own -> mayUseOwn
                            && (workstation.hasLocalBook()
                                    || workstation.findLastSeen(own).isPresent()));
        }
        return saved.size() == 1 ? Optional.of(saved.get(0)) : Optional.empty();
    }

    /** Never stands one book in for another: if the last one is no longer known, the user chooses. */
    private static Optional<SavedConnection> findKnown(Workstation workstation, String name) {
        try {
            return Optional.of(workstation.choose(name));
        } catch (CounterfoilException e) {
            return Optional.empty();
        }
    }
}
