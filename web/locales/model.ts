/** The strings that the API itself gives out. */
const en = {
  "player.default": "Player",
  "stat.amount": "{amount} {title}",
  "card.progress": "{best} / {max}",
  "card.top": "Max! ({best})",
  "card.none": "N/A",
  "tier.bronze": "Bronze",
  "tier.silver": "Silver",
  "tier.gold": "Gold",
  "tier.diamond": "Diamond",
  "journal.places": "Places visited",
  "journal.tier": "{card}: {tier}",
};

const es: typeof en = {
  "player.default": "Jugador",
  "stat.amount": "{amount} {title}",
  "card.progress": "{best} / {max}",
  "card.top": "¡Máximo! ({best})",
  "card.none": "N/A",
  "tier.bronze": "Bronce",
  "tier.silver": "Plata",
  "tier.gold": "Oro",
  "tier.diamond": "Diamante",
  "journal.places": "Lugares visitados",
  "journal.tier": "{card}: {tier}",
};

export const modelStrings = { en, es };
