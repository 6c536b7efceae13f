package dev.counterfoil.faults;

import dev.counterfoil.testing.Tools;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;

/** Commands and waits. Signals and limits go only to processes that the suite started. */
final class Os {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private Os() {}

    static void run(List<String> command) {
        Tools.run(new ProcessBuilder(command));
    }

    static void signal(ProcessHandle process, String signal) {
        run(List.of("sh", "-c", "kill -" + signal + " " + process.pid()));
    }

    /** Returns the command that makes a process's every write beyond this many bytes of a file fail. */
    static List<String> limitFiles(ProcessHandle process, String bytes) {
        return List.of("prlimit", "--pid", Long.toString(process.pid()), "--fsize=" + bytes + ":");
    }

    static void await(String what, Callable<Boolean> condition) throws Exception {
        if (!within(PATIENCE, condition)) {
            throw new AssertionError("Waited in vain until " + what + ".");
        }
    }

    static boolean within(Duration limit, Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plus(limit);
        while (!condition.call()) {
            if (Instant.now().isAfter(deadline)) {
                return false;
            }
            Thread.sleep(10);
        }
        return true;
    }
}
