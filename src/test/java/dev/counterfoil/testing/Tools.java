package dev.counterfoil.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Finds and runs the programs that the throw-away servers are made of. */
public final class Tools {
    private Tools() {}

    /** Returns a folder under {@code COUNTERFOIL_TEST_TOOLS}, if it is there. */
    public static Optional<Path> findFolder(String name) {
        return Optional.ofNullable(System.getenv("COUNTERFOIL_TEST_TOOLS"))
                .map(tools -> Path.of(tools, name))
                .filter(Files::isDirectory);
    }

    /** Returns a program from the PATH or from {@code /usr/sbin}. */
    public static Optional<Path> findProgram(String name) {
        return Stream.concat(
                        Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)),
                        Stream.of("/usr/sbin"))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Skips the test if something is missing, or fails it where {@code COUNTERFOIL_TEST_ALL} is true. */
    public static <T> T require(Optional<T> found, String what) {
        if (found.isEmpty() && Boolean.parseBoolean(System.getenv("COUNTERFOIL_TEST_ALL"))) {
            throw new AssertionError(what + " is not installed, and COUNTERFOIL_TEST_ALL forbids skipping.");
        }
        assumeTrue(found.isPresent(), what + " is not installed.");
        return found.orElseThrow();
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static boolean isRoot() {
        return ProcessHandle.current().info().user().orElse("").equals("root");
    }

    /** Runs a program to its end, and fails with its output unless it succeeds. */
    public static String run(ProcessBuilder program) {
        return unchecked(() -> {
            Process process = program.redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.waitFor() != 0) {
                throw new IllegalStateException(program.command() + " failed:\n" + output);
            }
            return output;
        });
    }

    /** Waits for something that another thread or process will make true. */
    public static void until(String what, Callable<Boolean> condition) {
        long deadline = System.nanoTime() + Duration.ofMinutes(3).toNanos();
        while (!unchecked(condition)) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Gave up waiting until " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(25).toNanos());
        }
    }

    public static <T> T unchecked(Callable<T> work) {
        try {
            return work.call();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    public static void deleteTree(Path folder) {
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.sorted(Comparator.reverseOrder())
                    .forEach(path -> path.toFile().delete());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
