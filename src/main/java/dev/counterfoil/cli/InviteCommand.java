package dev.counterfoil.cli;

import dev.counterfoil.cli.UserCommand.RoleOption;
import dev.counterfoil.model.Message;
import dev.counterfoil.sharing.Invitation;
import dev.counterfoil.sharing.Inviter;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "invite")
public final class InviteCommand extends BookCommand {
    @Parameters(index = "0", paramLabel = "LOGIN")
    String login;

    @Mixin
    RoleOption given;

    @Option(names = "--out", paramLabel = "FILE", required = true)
    Path file;

    @Mixin
    HostOption host;

    @Override
    public Exit run(Invocation invocation) {
        Inviter.Written written =
                host.inviter(invocation, invocation.connection()).invite(invocation.book(), login, given.role, file);
        Invitation.Guest guest = Objects.requireNonNull(written.invitation().guest());
        Output out = invocation.out();
        String sql = written.sqlToRun();
        JsonLine fields = new JsonLine()
                .put("login", guest.login())
                .put("role", given.role)
                .put("file", file)
                .put("expires", guest.expires())
                .put("sql", sql);
        Message done = Message.of(
                "invitation.written",
                file,
                guest.login(),
                LocalDate.ofInstant(guest.expires(), ZoneId.systemDefault()));
        written.warnings().forEach(out::warn);
        if (sql == null) {
            out.result(fields, done);
            return Exit.DONE;
        }
        out.note(done);
        out.note(
                Message.of("invitation.hand-over", written.invitation().server().database()));
        out.script(fields, sql);
        return Exit.REFUSED;
    }

    /** How the computers that open a file of {@code invite} or {@code connection export} reach the server. */
    public static final class HostOption {
        @Option(names = "--host", paramLabel = "NAME")
        private @Nullable String host;

        public Inviter inviter(Invocation invocation, SavedConnection connection) {
            return ShareCommand.host(invocation).inviter(connection, host);
        }
    }
}
