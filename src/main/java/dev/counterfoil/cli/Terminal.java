package dev.counterfoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Platform;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a command is given by the process around it.
 *
 * @param environment the environment variables
 * @param out standard output
 * @param err standard error
 * @param charset the encoding of both
 * @param prompt asks for a password without showing it; null if nobody is there to ask
 */
public record Terminal(
        Map<String, String> environment,
        OutputStream out,
        OutputStream err,
        Charset charset,
        @Nullable Function<String, Optional<String>> prompt) {

    @SuppressWarnings("SystemConsoleNull") // The launcher sets jdk.console, which keeps it null in a pipe on any Java.
    public static Terminal ofThisProcess() {
        Console console = System.console();
        // Unlike System.out, this stream tells when it cannot be written.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        Function<String, Optional<String>> prompt = console == null
                ? null
                : question -> Optional.ofNullable(console.readPassword("%s: ", Output.safe(question)))
                        .map(String::new);
        if (Platform.isWindows()) {
            return new Terminal(
                    System.getenv(), WindowsConsole.out(out), WindowsConsole.err(System.err), UTF_8, prompt);
        }
        return new Terminal(System.getenv(), out, System.err, console == null ? UTF_8 : console.charset(), prompt);
    }

    /** Returns a variable that is set and not empty. */
    public Optional<String> findVariable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    public Optional<String> askPassword(String question) {
        return prompt == null ? Optional.empty() : prompt.apply(question);
    }

    public boolean isInteractive() {
        return prompt != null;
    }
}
