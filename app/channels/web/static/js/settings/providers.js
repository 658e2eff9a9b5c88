// Model providers, those that a seller in Russia can reach and pay for first.

import { outsideLink } from "../kit/controls.js";
import { tr } from "../kit/language.js";

const site = (ru, en, host) => [tr(ru, en), " ", outsideLink(`https://${host}`, host), "."];
const PASTE = tr("Скопируйте ключ и вставьте его ниже.", "Copy the key and paste it below.");

export const PROVIDERS = [
  {
    title: "Yandex AI Studio",
    note: tr("Оплата в рублях", "Paid in roubles"),
    url: "https://llm.api.cloud.yandex.net/v1",
    example: "gpt://…",
    steps: [
      site("Войдите и привяжите карту на", "Sign in and add a card at", "console.yandex.cloud"),
      tr(
        "В разделе AI Studio создайте API-ключ и вставьте его ниже.",
        "Under AI Studio create an API key and paste it below.",
      ),
      tr(
        "Там же выберите модель и скопируйте её адрес: он начинается с gpt://.",
        "Pick a model there and copy its address, which begins with gpt://.",
      ),
    ],
  },
  {
    title: "GigaChat",
    note: tr("Оплата в рублях", "Paid in roubles"),
    url: "https://api.giga.chat/v1",
    model: "GigaChat-2-Max",
    steps: [
      site("Войдите и создайте проект GigaChat API на", "Sign in and create a GigaChat API project at", "developers.sber.ru"),
      tr(
        "В настройках API получите ключ авторизации (Authorization key) и вставьте его ниже.",
        "In its API settings get an Authorization key and paste it below.",
      ),
      tr(
        "Сертификат Минцифры Приказчик скачает сам и будет доверять ему только для GigaChat.",
        "Prikazchik downloads the Russian root certificate itself, and trusts it for GigaChat alone.",
      ),
    ],
  },
  {
    title: "Cloud.ru",
    note: tr("Оплата в рублях", "Paid in roubles"),
    url: "https://foundation-models.api.cloud.ru/v1",
    steps: [
      site("Войдите и пополните баланс на", "Sign in and top up at", "console.cloud.ru"),
      tr(
        "В сервисе Foundation Models создайте API-ключ и вставьте его ниже.",
        "Under Foundation Models create an API key and paste it below.",
      ),
      tr(
        "В каталоге выберите модель с Function Calling и скопируйте её имя.",
        "In the catalogue pick a model with Function Calling and copy its name.",
      ),
    ],
  },
  {
    title: "DeepSeek",
    note: tr("Недорого; оплата в валюте", "Cheap; paid in foreign currency"),
    url: "https://api.deepseek.com",
    model: "deepseek-flash",
    steps: [
      site("Войдите и пополните баланс на", "Sign in and top up at", "platform.deepseek.com"),
      tr("В разделе API keys создайте ключ.", "Under API keys create a key."),
      PASTE,
    ],
  },
  {
    title: "Ollama",
    note: tr("Бесплатно, на своём компьютере", "Free, on your own computer"),
    url: "http://127.0.0.1:11434/v1",
    keyless: true,
    steps: [
      site("Установите Ollama с", "Install Ollama from", "ollama.com"),
      tr(
        "Скачайте в ней модель с пометкой tools. Нужен мощный компьютер.",
        "Download a model marked 'tools' in it. This takes a powerful computer.",
      ),
      tr("Впишите имя модели ниже.", "Enter the model's name below."),
    ],
  },
  {
    title: "OpenRouter",
    note: tr("Claude, GPT; бывает нужен прокси", "Claude, GPT; may need a proxy"),
    url: "https://openrouter.ai/api/v1",
    steps: [
      site("Войдите и пополните баланс на", "Sign in and top up at", "openrouter.ai"),
      tr("Создайте ключ и выберите модель с поддержкой tools.", "Create a key and pick a model that supports tools."),
      PASTE,
    ],
  },
  {
    title: tr("Другой", "Another"),
    note: tr("Любой совместимый сервис", "Any compatible service"),
    url: "",
    steps: [
      tr(
        "Найдите в документации сервиса OpenAI-совместимый адрес (base URL) и имя модели.",
        "Find the service's OpenAI-compatible address (base URL) and the model's name in its documentation.",
      ),
      tr(
        "Для OpenAI и Anthropic адрес не нужен: пишите имя как openai:МОДЕЛЬ или anthropic:МОДЕЛЬ. Из России им нужен прокси.",
        "OpenAI and Anthropic need no address: write the name as openai:MODEL or anthropic:MODEL. From Russia they need a proxy.",
      ),
    ],
  },
];
