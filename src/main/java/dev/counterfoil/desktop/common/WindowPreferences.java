package dev.counterfoil.desktop.common;

import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.workstation.Workstation;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** What the window remembers from one run to the next. Failing to remember never stops the work. */
public final class WindowPreferences {
    private final Workstation workstation;
    private final Map<String, Optional<String>> known = new HashMap<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor();

    WindowPreferences(Workstation workstation) {
        this.workstation = workstation;
    }

    public Optional<String> find(String key) {
        return known.computeIfAbsent(key, unknown -> read(workstation, key));
    }

    /** Reads a value from the disk, on any thread. */
    public static Optional<String> read(Workstation workstation, String key) {
        try {
            return workstation.preferences().find(key);
        } catch (CounterfoilException e) {
            workstation.log().error("The preferences could not be read", e);
            return Optional.empty();
        }
    }

    public void put(String key, String value) {
        if (find(key).equals(Optional.of(value)) || writer.isShutdown()) {
            return;
        }
        known.put(key, Optional.of(value));
        writer.execute(() -> {
            try {
                workstation.preferences().put(key, value);
            } catch (CounterfoilException e) {
                workstation.log().error("The preferences could not be written", e);
            }
        });
    }

    void finish() throws InterruptedException {
        writer.shutdown();
        writer.awaitTermination(Background.LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS);
    }
}
