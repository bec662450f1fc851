// What is said where there is no sandbox.

import type { Language } from "../../engine/language/languages.ts";

const appArmorCommands = `
  sudo apt install apparmor-profiles
  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`;

const en = {
  /** Each goes after "there is no sandbox here:". `error` is bubblewrap's own. */
  sandboxProblems: {
    otherSystem: "it needs Linux or WSL, with bubblewrap.",
    otherProcessor: (name: string) => `it needs an x86-64 or ARM64 processor, and this one is ${name}.`,
    notInstalled: "it needs bubblewrap. Install that with: sudo apt install bubblewrap",
    appArmor: (error: string) =>
      `bubblewrap failed with "${error}". On Ubuntu 24.04, AppArmor stops it until it has a profile:${appArmorCommands}`,
    maskedProc: (error: string) =>
      `bubblewrap failed with "${error}". In a container, /proc must not be masked: Docker takes --security-opt systempaths=unconfined.`,
    noNamespaces: (error: string) =>
      `bubblewrap failed with "${error}". It needs user namespaces, which most containers forbid. Outside one, check sysctl user.max_user_namespaces.`,
  },
  sandboxMissing: (problem: string) => `There is no sandbox here: ${problem}`,
  sandboxFailed: (error: string) => `the bots run with your own rights, because bubblewrap failed with "${error}".`,
  askToTrust: (name: string) => `The code in ${name} could read or change your files. Run it anyway? (y/N)`,
  noSandbox: (name: string, problem: string) =>
    `there is no sandbox here: ${problem}\nThe code in ${name} could read or change your files. To run it anyway, add --trust.`,
};

const fr: typeof en = {
  sandboxProblems: {
    otherSystem: "il faut Linux ou WSL, avec bubblewrap.",
    otherProcessor: (name) => `il faut un processeur x86-64 ou ARM64, et celui-ci est un ${name}.`,
    notInstalled: "il faut bubblewrap. Installez-le avec : sudo apt install bubblewrap",
    appArmor: (error) =>
      `bubblewrap a échoué avec « ${error} ». Sous Ubuntu 24.04, AppArmor le bloque tant qu'il n'a pas de profil :${appArmorCommands}`,
    maskedProc: (error) =>
      `bubblewrap a échoué avec « ${error} ». Dans un conteneur, /proc ne doit pas être masqué : Docker accepte --security-opt systempaths=unconfined.`,
    noNamespaces: (error) =>
      `bubblewrap a échoué avec « ${error} ». Il lui faut les espaces de noms utilisateur, que la plupart des conteneurs interdisent. Ailleurs, vérifiez sysctl user.max_user_namespaces.`,
  },
  sandboxMissing: (problem) => `Il n'y a pas de bac à sable ici : ${problem}`,
  sandboxFailed: (error) => `les bots tournent avec vos propres droits, car bubblewrap a échoué avec « ${error} ».`,
  askToTrust: (name) => `Le code de ${name} pourrait lire ou modifier vos fichiers. Le lancer quand même ? (o/N)`,
  noSandbox: (name, problem) =>
    `il n'y a pas de bac à sable ici : ${problem}\nLe code de ${name} pourrait lire ou modifier vos fichiers. Pour le lancer quand même, ajoutez --trust.`,
};

export type SandboxText = typeof en;
export const sandboxText: Record<Language, SandboxText> = { en, fr };
