package dev.counterfoil.cli;

import dev.counterfoil.model.Message;
import dev.counterfoil.sharing.Invitation;
import dev.counterfoil.sharing.Inviter;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "invite",
        description =
                "Make a login for a colleague, and the file with which they join. It works once, within seven days.")
public final class InviteCommand extends BookCommand {
    @Parameters(index = "0", paramLabel = "LOGIN", description = "The colleague's name, as the history will show it.")
    String login;

    @Mixin
    RoleOption given;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "The file to write. End it in .cfinvite, so that a double click opens it.")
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
}
