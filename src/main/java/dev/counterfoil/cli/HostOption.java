package dev.counterfoil.cli;

import dev.counterfoil.sharing.Inviter;
import dev.counterfoil.workstation.SavedConnection;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the computers that open a file of {@code invite} or {@code connection export} reach the server. */
public final class HostOption {
    @Option(
            names = "--host",
            paramLabel = "NAME",
            description = "The server's name or address as others reach it, if that is another.")
    @Nullable
    String host;

    public Inviter inviter(Invocation invocation, SavedConnection connection) {
        return ShareCommand.host(invocation).inviter(connection, host);
    }
}
