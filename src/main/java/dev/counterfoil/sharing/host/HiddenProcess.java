package dev.counterfoil.sharing.host;

import java.io.IOException;
import java.util.concurrent.TimeUnit;

/** Runs programs whose output nobody reads. */
final class HiddenProcess {
    private HiddenProcess() {}

    static Process start(ProcessBuilder program) throws IOException {
        Process process = program.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        process.getOutputStream().close();
        return process;
    }

    static boolean succeeds(ProcessBuilder program) {
        try {
            Process process = start(program);
            return process.waitFor(2, TimeUnit.MINUTES) && process.exitValue() == 0;
        } catch (IOException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
