"""Every hyperparameter of a training run. turnout.json records them under `recipe`."""

from pydantic import Field

from turnout.config.section import Section
from turnout.network.filter_constants import FilterConstants, load_filter_constants
from turnout.network.loss import LossWeights
from turnout.network.settings import NetworkSettings
from turnout.training.dataset.augmentation import AugmentationConfig


class OptimizerConfig(Section):
    """The learning rate rises linearly during warmup, then falls linearly to zero."""

    epochs: int
    batch_size: int
    learning_rate: float
    weight_decay: float = 0.0
    warmup_fraction: float = 0.0  # of all steps
    average_weights: bool = False  # validate and keep an exponential moving average of the weights
    max_epochs_without_improvement: int | None = None  # in validation loss; None disables early stopping


class EmissionConfig(Section):
    """For the route filter's emission classifier."""

    # The total sample weight of each group of built-in phrases, where a training example has weight 1.
    neutral_weight: float = 100
    aside_weight: float = 20
    other_topic_weight: float = 50
    cue_weight: float = 130
    route_name_weight: float = 0.5  # per route

    # A built-in phrase is dropped at this cosine similarity to a route's centroid, or to one example.
    max_neutral_similarity: float = 0.6
    max_negative_similarity: float = 0.45
    max_example_similarity: float = 0.9
    # Few examples give an imprecise centroid, so built-in requests must be further away to be negatives.
    few_shot_max_negative_similarity: float = 0.25
    few_shot_examples_per_route: int = 30
    # A neutral phrase is dropped only if this fraction of its tokens also occurs in the route's examples.
    min_neutral_token_overlap: float = 0.5

    # The in-scope log-odds assigned to the median off-topic phrase and to the median example.
    off_topic_log_odds: float = -1.3
    example_log_odds: float = 4.7


class FinetuningConfig(Section):
    """For fine-tuning the sentence encoder on the examples."""

    optimizer: OptimizerConfig
    logit_scale: float = 20.0
    # The out-of-scope class has this constant cosine: examples must exceed it, and negatives stay below it.
    rejection_cosine: float = 0.55
    phrases_per_batch: int = 4  # neutral phrases, and as many negatives


class PseudoLabelingConfig(Section):
    switch_probability: float = 0.1  # at a user message
    reply_switch_probability: float = 1e-4
    iterations: int = 4
    fold_count: int = 5
    prior_token_count: int = 300  # the strength of the naive Bayes smoothing
    filter_probability_floor: float = 0.02
    filter_weight: float = 0.5  # of the route filter's log-probabilities
    min_probability: float = 0.7  # a message below this stays unlabelled


class CalibrationConfig(Section):
    # With fewer labelled validation messages, held-out examples are used too.
    min_validation_labels: int = 100
    fold_count: int = 5
    temperature_penalty: float = 1.5  # on the squared log-temperature; it matters only for few messages
    # With fewer messages an extreme quantile is unreliable, so it is shrunk toward 0.5.
    min_quantile_messages: int = 400

    target_precision: float = 0.95
    max_clarify_rate: float = 0.05
    max_clarify_threshold: float = 0.6
    low_confidence_quantile: float = 0.02
    min_confidence_over_chance: float = 1.2  # as a multiple of 1 / route_count

    max_false_rejection_rate: float = 0.01
    min_out_of_scope_threshold: float = 0.05  # 0.5 applies if the data has no out-of-scope labels
    max_out_of_scope_threshold: float = 0.9


class RatingLayerConfig(Section):
    prior_rating_count: float = 15.0  # the strength of each weight's prior
    # With fewer rated conversations, the network's rating of a topic is mostly memorized from a few of them.
    min_topic_conversations: int = 500
    max_training_messages: int = 4000  # bounds the time spent on predicting the training conversations


class TrainingConfig(Section):
    preset: str = "default"
    seed: int = 0
    network: NetworkSettings
    mask: bool = False
    paper_cleaning: bool = False
    quantize: bool = True  # export int8 weights unless that changes the predictions

    # Training on conversations.
    optimizer: OptimizerConfig
    loss: LossWeights = Field(default_factory=LossWeights)
    augmentation: AugmentationConfig = Field(default_factory=AugmentationConfig)
    # The fraction of dialogs whose intents are inputs. In the others they are targets.
    supplied_intent_fraction: float = 0.2
    # G3M's samples: one per utterance, with the next utterance's labels and the true intents.
    next_utterance: bool = False

    finetuning: FinetuningConfig | None = None  # None keeps the sentence encoder frozen
    emission: EmissionConfig = Field(default_factory=EmissionConfig)
    filter_constants: FilterConstants = Field(default_factory=load_filter_constants)
    pseudo_labeling: PseudoLabelingConfig = Field(default_factory=PseudoLabelingConfig)
    calibration: CalibrationConfig = Field(default_factory=CalibrationConfig)
    rating_layer: RatingLayerConfig | None = None  # None keeps the network's rating, as in the papers
