package dev.counterfoil.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Another Java process on the tests' class path. Its errors go to the tests' own standard error. */
public final class ChildJvm implements AutoCloseable {
    private final Process process;
    private final BufferedReader output;

    private ChildJvm(Process process) {
        this.process = process;
        output = process.inputReader(StandardCharsets.UTF_8);
    }

    /** Returns the command, for a test that needs its own environment, wrapper or redirections. */
    public static ProcessBuilder command(List<String> jvmOptions, Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-D" + OwnComputer.PROPERTY + "=" + System.getProperty(OwnComputer.PROPERTY, "off"),
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(jvmOptions);
        command.add(main.getName());
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    public static ChildJvm start(Class<?> main, String... arguments) {
        return start(command(List.of(), main, arguments));
    }

    public static ChildJvm start(ProcessBuilder command) {
        ChildJvm child = new ChildJvm(Tools.unchecked(command::start));
        Thread errors = new Thread(
                () -> child.process.errorReader(StandardCharsets.UTF_8).lines().forEach(System.err::println));
        errors.setDaemon(true);
        errors.start();
        return child;
    }

    public Process process() {
        return process;
    }

    /** Returns the next line that it prints, or null once it has ended. */
    public String readLine() {
        return Tools.unchecked(output::readLine);
    }

    /** Sends a line to its standard input. */
    public void send(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for it to succeed, and returns the lines not yet read. */
    public List<String> finish() {
        List<String> lines = output.lines().toList();
        assertThat(process.onExit().join().exitValue()).as("exit code").isZero();
        return lines;
    }

    /** Ends it with SIGKILL, and returns the lines that it had printed and that were not yet read. */
    public List<String> kill() {
        // The handle, unlike the process, leaves the pipes open.
        process.toHandle().destroyForcibly();
        process.onExit().join();
        return output.lines().toList();
    }

    @Override
    public void close() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }
}
