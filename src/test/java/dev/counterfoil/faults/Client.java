package dev.counterfoil.faults;

import dev.counterfoil.testing.ChildJvm;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** A {@link Worker} process as its callers see it. It outlives each process that is killed. */
final class Client implements AutoCloseable {
    private final ProcessBuilder command;
    private final Map<Long, CompletableFuture<Answer>> waiting = new HashMap<>();
    private final AtomicLong done = new AtomicLong();
    private long sent;
    private volatile Process process;
    private PrintWriter requests;
    private Thread reader;

    Client(String url, Path folder, boolean keepsLastSeen) throws IOException {
        Files.createDirectories(folder);
        String[] arguments =
                keepsLastSeen ? new String[] {url, folder.resolve("last-seen").toString()} : new String[] {url};
        command = ChildJvm.command(List.of("-Xmx256m", "-Djava.io.tmpdir=" + folder), Worker.class, arguments);
        start();
    }

    synchronized void start() throws IOException {
        Process started = command.redirectErrorStream(true).start();
        process = started;
        requests = new PrintWriter(started.outputWriter(StandardCharsets.UTF_8), true);
        reader = new Thread(() -> read(started));
        reader.setDaemon(true);
        reader.start();
        notifyAll();
    }

    /** Kills the process. What it had printed by then still counts as told. */
    void kill() throws InterruptedException {
        process.toHandle().destroyForcibly();
        process.waitFor();
        reader.join();
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    /** Returns how many calls have been carried out. */
    long done() {
        return done.get();
    }

    synchronized boolean isWorking() {
        return !waiting.isEmpty();
    }

    Answer send(String key, String verb, String counter, String argument) throws InterruptedException {
        CompletableFuture<Answer> answer = new CompletableFuture<>();
        synchronized (this) {
            while (requests == null) {
                wait();
            }
            waiting.put(++sent, answer);
            requests.println(String.join(" ", Long.toString(sent), key, verb, counter, argument));
        }
        Answer told = answer.join();
        if (told.outcome() == Answer.Outcome.DONE && !verb.equals("clock")) {
            done.incrementAndGet();
        }
        return told;
    }

    private void read(Process source) {
        try (BufferedReader lines = source.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.matches("\\d+ [A-Z]+ .*")) {
                    String[] words = line.split(" ", 3);
                    synchronized (this) {
                        waiting.remove(Long.valueOf(words[0]))
                                .complete(new Answer(Answer.Outcome.valueOf(words[1]), words[2]));
                    }
                } else {
                    System.err.println(line);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            synchronized (this) {
                requests = null;
                waiting.values().forEach(answer -> answer.complete(new Answer(Answer.Outcome.UNKNOWN, "killed")));
                waiting.clear();
            }
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
