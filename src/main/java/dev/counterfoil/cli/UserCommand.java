package dev.counterfoil.cli;

import dev.counterfoil.model.Message;
import dev.counterfoil.values.Role;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "user",
        subcommands = {UserCommand.Add.class, UserCommand.Show.class, UserCommand.Remove.class})
public final class UserCommand {
    private static JsonLine fields(String login, @Nullable Role role) {
        return new JsonLine().put("login", login).put("role", role);
    }

    @Command(name = "add")
    static final class Add extends BookCommand {
        @Parameters(index = "0", paramLabel = "LOGIN")
        String login;

        @Mixin
        RoleOption given;

        @Override
        public Exit run(Invocation invocation) {
            Role role = given.role;
            invocation.book().addUser(login, role);
            invocation.out().result(fields(login, role), Message.of("cli.user.added", login, JsonLine.word(role)));
            List<String> tables = invocation.book().counters().stream()
                    .filter(counter -> !counter.settings().archived())
                    .flatMap(counter -> Stream.ofNullable(counter.settings().link()))
                    .map(link -> link.table() + "." + link.valueColumn())
                    .distinct()
                    .toList();
            if (role != Role.AUDITOR && !tables.isEmpty()) {
                invocation.out().note(Message.of("cli.user.linked-tables", tables));
            }
            return Exit.DONE;
        }
    }

    @Command(name = "list")
    static final class Show extends BookCommand {
        @Override
        public Exit run(Invocation invocation) {
            PeopleTable.print(invocation.book(), invocation.out());
            return Exit.DONE;
        }
    }

    @Command(name = "remove")
    static final class Remove extends BookCommand {
        @Parameters(index = "0", paramLabel = "LOGIN")
        String login;

        @Override
        public Exit run(Invocation invocation) {
            invocation.book().removeUser(login);
            return invocation.answer(fields(login, null), Message.of("cli.user.removed", login));
        }
    }

    /** The role that someone is given. */
    public static final class RoleOption {
        @Option(names = "--role", paramLabel = "ROLE", required = true)
        public Role role;
    }
}
