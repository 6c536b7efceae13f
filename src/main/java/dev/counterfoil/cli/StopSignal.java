package dev.counterfoil.cli;

import dev.counterfoil.model.Message;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** On Ctrl+C or SIGTERM, lets the command on this thread end by itself, so that it can say what became of its write. */
final class StopSignal implements AutoCloseable {
    private static final int SECONDS_FOR_A_WRITE = 30;

    private final Thread worker = Thread.currentThread();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final Thread hook = new Thread(this::stop, "counterfoil-stop");
    private final boolean writes;
    private final Output out;

    /** The output must be one that the command does not use. */
    StopSignal(BookCommand command, Output out) {
        this.writes = command instanceof WriteCommand;
        this.out = out;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    private void stop() {
        worker.interrupt();
        try {
            if (ended.await(1, TimeUnit.SECONDS)) {
                return;
            }
            out.note(Message.of("cli.stopping"));
            if (!ended.await(writes ? SECONDS_FOR_A_WRITE : 2, TimeUnit.SECONDS) && writes) {
                out.note(Message.of("cli.see-history"));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        ended.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            // The hook is running, and ends now.
        }
    }
}
