package dev.counterfoil.sharing.host;

import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.workstation.Log;
import dev.counterfoil.workstation.PrivateFiles;
import dev.counterfoil.workstation.Workstation;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;

/** What runs from the user's login on: it starts the server, starts it again if it dies, and makes the automatic backups. */
public final class ServerWatch {
    private static final Duration ROUND = Duration.ofSeconds(5);
    private static final int ROUNDS_A_BACKUP_CHECK = 12;

    private ServerWatch() {}

    /** Returns once the sharing has ended, or at once if another process keeps it. */
    public static void run(Workstation workstation, Map<String, String> environment) {
        Host host = new Host(workstation, environment);
        if (!host.isToBeKept()) {
            return;
        }
        Path mark = workstation.folders().data().resolve(".keeper");
        try (FileChannel only = FileChannel.open(mark, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (only.tryLock() != null) {
                keep(host, workstation.log());
            }
        } catch (IOException e) {
            throw PrivateFiles.unwritable(mark, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void keep(Host host, Log log) throws InterruptedException {
        boolean failing = false;
        for (long round = 0; host.isToBeKept(); round++) {
            try {
                host.wake();
                if (round % ROUNDS_A_BACKUP_CHECK == 0) {
                    host.backUpIfDue();
                }
                failing = false;
            } catch (CounterfoilException e) {
                if (!failing) {
                    log.error("The shared book's server could not be started", e);
                }
                failing = true;
            }
            Thread.sleep(ROUND.multipliedBy(failing ? 6 : 1).toMillis());
        }
    }
}
