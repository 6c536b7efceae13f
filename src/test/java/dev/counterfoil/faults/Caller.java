package dev.counterfoil.faults;

import dev.counterfoil.faults.Answer.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/**
 * One user of a client. It believes what it is told: it drops a request that took nothing, and sends one whose outcome
 * is unknown again, with the same key, until that is settled.
 */
final class Caller implements Callable<List<Call>> {
    static final String PLAIN = "plain";
    static final String DAILY = "daily";

    private final String name;
    private final Client client;
    private final Random random;
    private final Consumer<Answer> listener;
    private final List<Call> calls = new ArrayList<>();
    /** The latest issue that was carried out, while none of its numbers is void. */
    private Call standing;

    private volatile boolean stopping;

    Caller(String name, Client client, long seed, Consumer<Answer> listener) {
        this.name = name;
        this.client = client;
        this.random = new Random(seed);
        this.listener = listener;
    }

    void stop() {
        stopping = true;
    }

    @Override
    public List<Call> call() throws InterruptedException {
        while (!stopping) {
            // Drawn whether they are needed or not, so that a seed gives the same series whatever the answers are.
            int choice = random.nextInt(100);
            int amount = random.nextInt(30);
            String counter = random.nextInt(3) == 0 ? DAILY : PLAIN;
            if (standing == null || choice < 75) {
                Call issue = settle("issue", counter, Integer.toString(amount < 25 ? 1 : amount - 23));
                standing = issue.got(Outcome.DONE) ? issue : standing;
            } else if (choice < 85) {
                settle("void", standing.counter(), lastNumber());
                standing = null;
            } else if (choice < 92) {
                // Others issue and reset meanwhile, so this may go forward, go back over a jump, or be refused.
                long value = Long.parseLong(lastNumber().replaceFirst(".*-", ""));
                settle("reset", standing.counter(), Long.toString(value + 1 + amount));
            } else {
                send(standing);
            }
            Thread.sleep(amount);
        }
        return calls;
    }

    private String lastNumber() {
        return standing.results().get(0).replaceFirst(".*,", "");
    }

    private Call settle(String verb, String counter, String argument) throws InterruptedException {
        Call call = new Call(name + "-" + calls.size(), verb, counter, argument, new ArrayList<>());
        calls.add(call);
        Outcome outcome = send(call);
        while (outcome == Outcome.UNKNOWN || (outcome == Outcome.UNAVAILABLE && call.got(Outcome.UNKNOWN))) {
            Thread.sleep(20);
            outcome = send(call);
        }
        return call;
    }

    private Outcome send(Call call) throws InterruptedException {
        Answer answer = client.send(call.key(), call.verb(), call.counter(), call.argument());
        call.answers().add(answer);
        listener.accept(answer);
        return answer.outcome();
    }
}
