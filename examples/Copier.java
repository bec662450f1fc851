import java.util.Scanner;

/** Plays its opponent's last sign, over the line protocol. */
public class Copier {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            // "start ROUNDS SEED SIGN..." and then "round OWN OPPONENT"
            String[] words = input.nextLine().split(" ");
            System.out.println(words[0].equals("start") ? words[3] : words[2]);
            System.out.flush();
        }
    }
}
