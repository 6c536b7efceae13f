package dev.counterfoil.compatibility;

import dev.counterfoil.testing.Tools;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** A call on another thread that has come to a stop inside the database. */
final class Blocked<T> {
    private static final int UNCHANGED_LOOKS = 3;

    private final FutureTask<T> task;

    /** Starts the call, and returns once its thread stays at one place in a statement. */
    Blocked(Callable<T> call) {
        task = new FutureTask<>(call);
        Thread thread = new Thread(task);
        thread.start();
        List<List<StackTraceElement>> looks = new ArrayList<>();
        Tools.until("the call waits", () -> {
            if (task.isDone()) {
                throw new AssertionError("The call did not wait, and gave " + task.get());
            }
            List<StackTraceElement> stack = List.of(thread.getStackTrace());
            if (!looks.contains(stack)
                    || stack.stream()
                            .noneMatch(frame -> frame.getMethodName().startsWith("execute")
                                    || frame.getMethodName().startsWith("fetch"))) {
                looks.clear();
            }
            looks.add(stack);
            return looks.size() == UNCHANGED_LOOKS;
        });
    }

    T answer() {
        return Tools.unchecked(task::get);
    }
}
